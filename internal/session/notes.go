package session

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// noteTemplates holds the text for each kind of note. The words in braces are placeholders.
var noteTemplates = map[sim.NoteKind]template{
	sim.BoughtNote:      {"Bought {load} in {place} for {coin}.", Plain},
	sim.SoldNote:        {"Sold {load} in {place} for {coin}.", Plain},
	sim.GaveNote:        {"Gave {sacks} to the granary of {place}.", Plain},
	sim.ProvisionedNote: {"Bought {rations} for {coin}.", Plain},
	sim.AcquiredNote:    {"Paid {coin} for a {gear} in {place}.", Plain},
	sim.LodgedNote:      {"Took a room in {place} for {coin}, and heard of prices further off.", Plain},
	sim.JobTakenNote:    {"Promised to {job} {place}, for {coin}.", Plain},
	sim.JobDoneNote:     {"Earned {coin} for the job to {job} {place}.", Plain},
	sim.JobFailedNote:   {"Failed to {job} {place}, and forfeited {coin}.", Warning},
	sim.RobbedNote:      {"Bandits near {place} took {goods} to their lair.", Warning},
	sim.PilferedNote: {
		"Thieves found the cart in the night, and took {goods}. Their tracks lead to a lair.", Warning,
	},
	sim.BountyNote:    {"Won {goods} from the bandits near {place}.", Plain},
	sim.LootedNote:    {"Took {goods} from the lair near {place}.", Plain},
	sim.LairFoundNote: {"Found a bandits' lair near {place}.", Plain},
	sim.CaravanAttackedNote: {
		"Cries on the road near {place}: bandits are robbing a caravan. Reach it and go below to save it.", Warning,
	},
	sim.RescuedNote:     {"Saved a caravan near {place}, and was given {goods}.", Plain},
	sim.HungeredNote:    {"No food for {days}. The hungry are slow and do not heal, and then they starve.", Warning},
	sim.FoodLowNote:     {"You will go hungry in {days}. Every settlement sells rations.", Warning},
	sim.OpenedSackNote:  {"Out of food, you open a sack meant for {place}. It costs {coin} of the pay.", Warning},
	sim.SkilledNote:     {"The road has hardened you: marching costs less stamina.", Plain},
	sim.GranaryLowNote:  {"The granary of {place} holds {days} of grain.", Warning},
	sim.TownStarvedNote: {"{count} starved in {place} today.", Warning},
	sim.WonNote:         {"Spring has come, and {place} lives.", Plain},
	sim.LostNote:        {"{place} will not see spring.", Warning},

	sim.HiredNote:     {"Hired {who}, {fighter}, in {place} for {coin}.", Plain},
	sim.DismissedNote: {"{who} has left you.", Plain},
	sim.WagesLowNote:  {"You cannot cover the next wages, of {coin}. Whoever goes unpaid will leave.", Warning},
	sim.UnpaidNote:    {"{who} went unpaid, and has left you.", Warning},
	sim.UnfedNote:     {"{who} went unfed, and has left you.", Warning},
	sim.WoundedNote:   {"{who} is down, and cannot fight for {days}.", Warning},
	sim.MendedNote:    {"{who} is fit to fight again.", Plain},
	sim.SlainNote:     {"{who} is dead.", Warning},
	sim.PromotedNote:  {"{who} has reached level {count}, and now asks {coin} a day.", Plain},
	sim.ScatteredNote: {"Your company is scattered, and will not come back.", Warning},

	sim.WorkBegunNote:     {"Paid {coin}, and {place} has begun its {work}.", Plain},
	sim.WorkFinishedNote:  {"{place} has its {work}.", Plain},
	sim.DeliveredNote:     {"Left goods in {place} for the {work}.", Plain},
	sim.RequestedNote:     {"Word from {place}: {asker} asks for {request}.", Plain},
	sim.GrantedNote:       {"{asker}: {thanks}", Plain},
	sim.RequestLapsedNote: {"{asker} has given up hope of {request}.", Plain},
	sim.VolunteeredNote:   {"{who}, {fighter}, has joined you.", Plain},
	sim.DampNote:          {"The damp spoils {sacks} a day in {place}. A better granary would keep them.", Plain},
	sim.ReapedNote:        {"Reaping has begun in {place}, and will bring in {sacks} by winter.", Plain},
	sim.UnloadedNote:      {"The granary was empty, so {place} ate {sacks} from your cart.", Warning},

	sim.PaidOffNote:    {"Paid the bandits near {place} off with {goods}.", Plain},
	sim.FledNote:       {"Got away from the bandits near {place}, and dropped {load}.", Plain},
	sim.CaughtNote:     {"You ran, and the bandits were faster.", Warning},
	sim.RoutedNote:     {"Your company was beaten near {place}.", Warning},
	sim.PlunderedNote:  {"Plunderers carried {goods} off from the cart.", Warning},
	sim.ChiefSlainNote: {"{who}, chief of the lair near {place}, is dead, and had {coin}.", Plain},
	sim.DefeatedNote:   {"Bandits near {place} struck you down, and took {goods}.", Warning},
	sim.WokeNote: {
		"You wake in {place}, where strangers carried you. For {days}, another defeat is death.", Warning,
	},

	sim.WarlordWordNote: {
		"Word comes that {warlord} is gathering the lairs, and means to take {place} this winter.", Warning,
	},
	sim.HostDatedNote:     {"A deserter tells the day: the host comes for {place} at noon on {date}.", Warning},
	sim.HostThinnedNote:   {"The lair's sworn men scatter: {count} fewer will march with the host.", Plain},
	sim.HostMustersNote:   {"The host comes in {days}. Only in {place} can you lead the defence, or pay.", Warning},
	sim.HostMarchesNote:   {"A host of {count} is on the road to {place}.", Warning},
	sim.HostNearNote:      {"The host of {count} will be at the gates of {place} at noon tomorrow.", Warning},
	sim.HostCameNote:      {"A host of {count} stands before {place}.", Warning},
	sim.HostDispersedNote: {"With only {count} men, the warlord does not dare. The host melts away.", Plain},
	sim.FoughtAloneNote:   {"A host of {count} fell on {place}, and the town had to fight without you.", Warning},
	sim.FellAtWallsNote:   {"You were struck down, and carried into {place}. The town fought on.", Warning},
	sim.WarlordSlainNote:  {"{warlord} lies dead before {place}.", Plain},
	sim.HostBeatenNote:    {"The host is broken, and {place} stands. {count} of its people died for it.", Plain},
	sim.TookWarChestNote:  {"The host left its war chest on the field, with {coin}.", Plain},
	sim.HomeSackedNote:    {"{place} is sacked. The granary is stripped, and {count} of its people are dead.", Warning},
	sim.TributePaidNote:   {"The host took a tribute of {goods}, and left {place} in peace.", Plain},
	sim.GatesOpenedNote:   {"The host stripped {place} and your cart, and led {count} people away.", Warning},

	sim.RumouredNote: {"{tale}", Plain},
	sim.WarnedNote:   {"{tale}", Warning},
	sim.AnsweredNote: {"{tale}", Plain},
	sim.FollowedNote: {"{tale}", Plain},
}

var jobWords = map[sim.JobKind]string{
	sim.HaulJob:   "carry grain to",
	sim.EscortJob: "see a caravan to",
	sim.LairJob:   "clear a lair near",
	sim.LetterJob: "take a letter to",
}

var fighterWords = map[sim.BodyKind]string{
	sim.Swordsman:    "a swordsman",
	sim.ShieldBearer: "a shield-bearer",
	sim.Archer:       "an archer",
}

// Word puts a note of the journal into words.
func Word(m *sim.Map, n sim.Note) Notice {
	place, _ := m.Settlement(int(n.Place))
	notice := noteTemplates[n.Kind].notice()
	request := m.Request(n)
	asker := request.Asker.Row()
	notice.Text = strings.NewReplacer(
		"{work}", sim.WorkName(n), "{request}", request.Title, "{thanks}", request.Thanks,
		"{asker}", asker.Name+" "+asker.Trade,
		"{place}", place, "{gear}", sim.Gear(n.Count).String(), "{job}", jobWords[sim.JobKind(n.Count)],
		"{who}", cmp.Or(n.Who.String(), "The guard"), // The first releases' guard had no name.
		"{warlord}", sim.WarlordName(n.Count), "{date}", dayOfYear(n.Count),
		"{fighter}", fighterWords[sim.BodyKind(n.Count)], "{tale}", sim.Tale(n),
		"{count}", strconv.Itoa(int(n.Count)), "{coin}", fmt.Sprintf("%d coin", n.Coin), "{goods}", goods(n),
		"{load}", load(n),
		"{sacks}", counted(n.Count, "sack"), "{rations}", counted(n.Count, "ration"), "{days}", counted(n.Count, "day"),
	).Replace(notice.Text)
	return notice
}

func dayOfYear(day int32) string {
	at := clock.Tick(max(day-1, 0)) * clock.TicksPerDay
	return fmt.Sprintf("%d %s", at.DayOfSeason(), at.Season())
}

func counted(n int32, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// load names a note's goods. A sack is always of grain, and so is the count of a note that names no good.
func load(n sim.Note) string {
	var parts []string
	for g := range sim.GoodCount {
		switch count := int(n.Goods[g]); {
		case count > 0 && g == sim.Grain:
			parts = append(parts, counted(n.Goods[g], "sack"))
		case count > 0:
			parts = append(parts, fmt.Sprintf("%d %s of %s", count, g.Unit(count), g))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), counted(n.Count, "sack"))
}

func goods(n sim.Note) string {
	switch {
	case n.Count == 0:
		return fmt.Sprintf("%d coin", n.Coin)
	case n.Coin == 0:
		return load(n)
	}
	return fmt.Sprintf("%s and %d coin", load(n), n.Coin)
}
