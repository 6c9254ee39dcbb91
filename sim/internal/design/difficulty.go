package design

// Difficulty is chosen as a campaign begins, and never changes. The values are stored in saves.
type Difficulty uint8

// The difficulties.
const (
	Normal Difficulty = iota
	Easy
	Hard
	DifficultyCount
)

// DifficultyRow scales numbers of the design, each in percent.
type DifficultyRow struct {
	Name string

	CoinPercent    int // of the coin at the start
	GranaryPercent int // of home's grain at the start
	PursePercent   int // of the markets' purses
	HostPercent    int // of the warlord's host
}

var difficulties = [DifficultyCount]DifficultyRow{
	Easy:   {Name: "easy", CoinPercent: 200, GranaryPercent: 150, PursePercent: 125, HostPercent: 55},
	Normal: {Name: "normal", CoinPercent: 100, GranaryPercent: 100, PursePercent: 100, HostPercent: 100},
	Hard:   {Name: "hard", CoinPercent: 75, GranaryPercent: 80, PursePercent: 55, HostPercent: 165},
}

// Row is what the difficulty changes.
func (d Difficulty) Row() DifficultyRow { return difficulties[d] }

// String names the difficulty.
func (d Difficulty) String() string {
	if d >= DifficultyCount {
		return "unknown"
	}
	return difficulties[d].Name
}

// StartCoin is what the player begins with.
func (d Difficulty) StartCoin() Coin { return StartCoin * Coin(d.Row().CoinPercent) / 100 }

// StartDays is for how many days home's granary is stocked at the start.
func (d Difficulty) StartDays() int { return HomeDays * d.Row().GranaryPercent / 100 }
