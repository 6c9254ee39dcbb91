package sim

import (
	"errors"

	"tickmarch/sim/internal/campaign"
)

var errOnlyCampaign = errors.New("that can only be done in a campaign, and this is a sandbox")

func plainly(do func(*campaign.Campaign) error) func(*campaign.Campaign, int) error {
	return func(c *campaign.Campaign, _ int) error { return do(c) }
}

// campaignOps holds the campaign's own operations, which read X at most.
var campaignOps = map[Op]func(c *campaign.Campaign, x int) error{
	Buy: (*campaign.Campaign).Buy, Sell: (*campaign.Campaign).Sell, Give: (*campaign.Campaign).Give,
	Provision: (*campaign.Campaign).Provision, Acquire: (*campaign.Campaign).Acquire, Dismiss: plainly((*campaign.Campaign).Dismiss),
	Lodge: plainly((*campaign.Campaign).Lodge), Accept: (*campaign.Campaign).Accept, Abandon: (*campaign.Campaign).Abandon,
	Camp: (*campaign.Campaign).PitchCamp, GoOn: plainly((*campaign.Campaign).GoOn),
	Loot: plainly((*campaign.Campaign).Loot), Yield: plainly((*campaign.Campaign).Yield), Block: (*campaign.Campaign).Block,
}

func (w *World) applyToCampaign(c Command) error {
	if w.campaign == nil {
		return errOnlyCampaign
	}
	if err := campaignOps[c.Op](w.campaign, int(c.X)); err != nil {
		return err
	}
	if c.Op == Yield {
		w.surface()
	}
	return nil
}
