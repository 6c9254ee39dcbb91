package fixedstep

import (
	"math"
	"math/bits"
	"time"
)

// scaleUnit is a time scale of 1. It has the factors of the scales that people
// mean, which as floats are a hair off: 0.3 would otherwise lose a step now and then.
const scaleUnit = 1_000_000_000 * 9 * 7

// fraction is a length of nanoseconds/over.
type fraction struct{ nanoseconds, over uint64 }

// accumulator holds (parts + dust/scaleUnit) / step.nanoseconds of a step, which is less than one.
type accumulator struct {
	step        fraction
	parts, dust uint64
}

// add takes in real time, and returns it scaled and the whole steps that it completes.
func (a *accumulator) add(real time.Duration, scale float64) (scaled time.Duration, steps uint64) {
	nanoseconds, rest := scaleTime(real, scale)
	extra, dust := mulAddDiv(rest, a.step.over, a.dust, scaleUnit)
	steps, parts := mulAddDiv(nanoseconds, a.step.over, a.parts+extra, a.step.nanoseconds)
	a.parts, a.dust = parts, dust
	return time.Duration(min(nanoseconds, math.MaxInt64)), steps
}

// due is the steps that add would return.
func (a *accumulator) due(real time.Duration, scale float64) uint64 {
	trial := *a
	_, steps := trial.add(real, scale)
	return steps
}

// scaleTime returns nanoseconds, and the rest in parts of scaleUnit.
func scaleTime(real time.Duration, scale float64) (nanoseconds, rest uint64) {
	return mulAddDiv(uint64(real), uint64(math.Round(scale*scaleUnit)), 0, scaleUnit)
}

// setStep keeps the share of a step that is held.
func (a *accumulator) setStep(step fraction) {
	parts, rest := mulAddDiv(a.parts, step.nanoseconds, 0, a.step.nanoseconds)
	fromRest, left := mulAddDiv(rest, scaleUnit, 0, a.step.nanoseconds)
	fromDust, _ := mulAddDiv(a.dust, step.nanoseconds, left, a.step.nanoseconds)
	carried, dust := mulAddDiv(fromDust, 1, fromRest, scaleUnit)
	*a = accumulator{step, parts + carried, dust}
}

func (a *accumulator) alpha() float64 {
	const almostOne = 1 - 0x1p-53 // the division can round up
	return min((float64(a.parts)+float64(a.dust)/scaleUnit)/float64(a.step.nanoseconds), almostOne)
}

func (a *accumulator) left() time.Duration { return time.Duration(a.parts / a.step.over) }

// mulAddDiv divides a*b + c by d in 128 bits. A quotient that would not fit 64 is the largest that does.
func mulAddDiv(a, b, c, d uint64) (quotient, remainder uint64) {
	high, low := bits.Mul64(a, b)
	low, carry := bits.Add64(low, c, 0)
	high += carry
	if high >= d {
		return math.MaxUint64, bits.Rem64(high, low, d)
	}
	return bits.Div64(high, low, d)
}
