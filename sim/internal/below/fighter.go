package below

// Fighter is one who can be fielded. One with no Health is left out, and keeps his index in the list.
type Fighter struct {
	Kind   Kind
	Level  uint8
	Health int16
}

// Fresh is a fighter at full health.
func Fresh(kind Kind, level uint8) Fighter {
	return Fighter{kind, level, byLevel(Kinds[kind].Health, level)}
}

// FullHealth is that of his kind and level.
func (f Fighter) FullHealth() int16 { return byLevel(Kinds[f.Kind].Health, f.Level) }

// AppendBand appends the usual mix of recruits.
func AppendBand(band []Fighter, strength int) []Fighter {
	mix := [...]Kind{Swordsman, Archer, Swordsman, ShieldBearer, Archer, ShieldBearer}
	for member := range strength {
		band = append(band, Fresh(mix[member%len(mix)], 0))
	}
	return band
}

// Promote makes each of some fighters a fresh one of a level.
func Promote(fighters []Fighter, level uint8) {
	for i, f := range fighters {
		fighters[i] = Fresh(f.Kind, level)
	}
}

// Fate is what has become of a fighter. With no Health he has fallen.
type Fate struct {
	Health int16
	Fled   bool
}

func (b *Body) fate() Fate { return Fate{max(b.Health, 0), b.Fleeing && b.Health > 0} }

// Fate finds a fighter by his index in the list that was fielded.
func (s *State) Fate(side Side, index int) (Fate, bool) {
	for i := range s.Bodies {
		if b := &s.Bodies[i]; b.Side == side && int(b.Roll) == index+1 {
			return b.fate(), true
		}
	}
	return Fate{}, false
}
