package fixedstep

import (
	"math"
	"time"
)

// All but the gains are shares of a refresh.
const (
	phaseGain  = 1.0 / 16 // how fast the grid of refreshes follows the frames
	misfitGain = 1.0 / 32
	// Frames that ignore the grid miss it by a quarter on average. So do those of a
	// display that is off by more than looseMisfit*phaseGain, which is less than mostRepaid.
	looseMisfit = 0.19
	snugMisfit  = 0.15
	firstMisfit = 0.12 // so that smoothing is on from the first frame, and is soon off if it does not fit
	// A debt within deadBand is noise. Repaying it would move the accumulator to and fro across a step's edge.
	deadBand   = 0.25
	repayGain  = 1.0 / 32
	mostRepaid = 0.015
	mostDebt   = 1.5
	// longestSmoothed is in refreshes. A longer frame is a stall, and counts as it is.
	longestSmoothed = 64
)

// smoother rounds frame times to whole refreshes while they match the display's grid, and slowly repays the error.
type smoother struct {
	refresh time.Duration // zero: frames count as they are
	debt    time.Duration // real time less counted time
	phase   float64       // how far after its refresh the last frame came, in nanoseconds
	misfit  float64       // the recent mean of that, as a share of a refresh
	loose   bool          // the frames are not vsynced
}

func (s *smoother) setRefresh(refresh time.Duration) {
	if refresh != s.refresh {
		*s = smoother{refresh: refresh, debt: s.debt, misfit: firstMisfit}
	}
}

// smooth returns what a frame counts for, and the refreshes in that if it was counted by them.
func (s *smoother) smooth(length time.Duration) (counted time.Duration, refreshes int64) {
	if s.refresh == 0 || length/longestSmoothed > s.refresh {
		return length, 0
	}
	refreshes = s.follow(length)
	if s.loose {
		counted = length + repayment(float64(s.debt), length)
		s.debt += length - counted
		return counted, 0
	}
	counted = time.Duration(refreshes) * s.refresh
	steady := float64(s.debt+length-counted) - s.phase // the debt without this frame's jitter
	band := deadBand * float64(s.refresh)
	counted += repayment((steady-min(max(steady, -band), band))*repayGain, counted)
	s.debt += length - counted
	return counted, refreshes
}

// follow finds the refresh that a frame belongs to, and judges how well frames fit theirs.
func (s *smoother) follow(length time.Duration) (refreshes int64) {
	period := float64(s.refresh)
	since := s.phase + float64(length)
	whole := max(math.Round(since/period), 0)
	miss := since - whole*period
	s.phase = miss * (1 - phaseGain)
	sample := math.Abs(miss) / period
	if whole == 0 { // two frames in one refresh: either there is no vsync, or the grid lies between the real refreshes
		sample = 1
		s.phase = 0
	}
	s.misfit += (sample - s.misfit) * misfitGain
	s.loose = s.misfit > looseMisfit || math.Abs(float64(s.debt)) > mostDebt*period || s.loose && s.misfit > snugMisfit
	return int64(whole)
}

// repayment is as much of what is owed as a frame can carry unseen.
func repayment(owed float64, frame time.Duration) time.Duration {
	most := mostRepaid * float64(frame)
	return time.Duration(min(max(owed, -most), most))
}
