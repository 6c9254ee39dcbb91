package fixedstep

// Blended holds the states before and after the last step, and blends them for
// drawing. The two must not share memory that a step changes. The zero
// value has no way to blend, and shows its current state.
type Blended[T any] struct {
	previous, current T
	blend             func(previous, current T, alpha float64) T
}

// NewBlended returns a state at rest. For a single number, blend can be [Lerp].
func NewBlended[T any](start T, blend func(previous, current T, alpha float64) T) Blended[T] {
	return Blended[T]{start, start, blend}
}

// Push takes the result of a step. Call it on every step, also when nothing moved.
func (b *Blended[T]) Push(next T) { b.previous, b.current = b.current, next }

// Teleport sets both states, so that the picture does not sweep across the gap.
func (b *Blended[T]) Teleport(to T) { b.previous, b.current = to, to }

// Previous is the state before the last step.
func (b *Blended[T]) Previous() T { return b.previous }

// Current is the state that the next step starts from.
func (b *Blended[T]) Current() T { return b.current }

// At is the state to draw for a frame's alpha.
func (b *Blended[T]) At(alpha float64) T {
	if b.blend == nil {
		return b.current
	}
	return b.blend(b.previous, b.current, alpha)
}

// Lerp is the number alpha of the way from a to b.
func Lerp[F ~float32 | ~float64](a, b F, alpha float64) F { return a + (b-a)*F(alpha) }
