package sim

// HasNoted reports whether the journal has ever had a note of a kind.
func (r *Reader) HasNoted(kind NoteKind) bool { return r.state().Campaign.EverNoted.Has(kind) }

// CellsMarched counts those of the whole campaign.
func (r *Reader) CellsMarched() int { return int(r.state().Campaign.Cart.Marched) }

// Altered reports whether a developer's command has changed the campaign.
func (r *Reader) Altered() bool { return r.state().Campaign.Altered }
