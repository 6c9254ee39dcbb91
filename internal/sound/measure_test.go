package sound

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"math/cmplx"
	"os"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"tickmarch/internal/test/testbed"
)

var sheetPath = flag.String("sheet", "", "write every sound's spectrogram to this PNG `file`")

func peakOf(samples []int16) (db float64) {
	peak := 0.0
	for _, x := range samples {
		peak = max(peak, math.Abs(float64(x)))
	}
	return 20 * math.Log10(peak/32768)
}

// loudnessOf is the greatest momentary loudness of ITU-R BS.1770, in LUFS: K-weighted, over 400 ms.
func loudnessOf(samples []int16) float64 {
	const window = Rate * 4 / 10
	power := make([]float64, len(samples)/2)
	for side := range 2 {
		var states [2][2]float64
		for i := range power {
			x := float64(samples[2*i+side]) / 32768
			for stage, k := range [2][5]float64{
				{1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585},
				{1, -2, 1, -1.99004745483398, 0.99007225036621},
			} {
				s := &states[stage]
				y := k[0]*x + s[0]
				*s = [2]float64{k[1]*x - k[3]*y + s[1], k[2]*x - k[4]*y}
				x = y
			}
			power[i] += x * x
		}
	}
	var sum, most float64
	for i, p := range power {
		sum += p
		if i >= window {
			sum -= power[i-window]
		}
		most = max(most, sum)
	}
	return -0.691 + 10*math.Log10(most/window)
}

func TestTheMeterReadsTheStandardsTone(t *testing.T) {
	samples := make([]int16, 2*Rate)
	for i := range samples {
		samples[i] = int16(3276.8 * math.Sin(2*math.Pi*997*float64(i/2)/Rate))
	}
	if got := loudnessOf(samples); math.Abs(got+20) > 0.1 {
		t.Errorf("997 Hz at -20 dB on both sides reads %.2f LUFS", got)
	}
}

type specimen struct {
	name    string
	bus     bus
	samples []int16
}

// specimens are each sound and each bed alone, at full volume.
func specimens() (all []specimen) {
	render := func(name string, b bus, frames int, e *Engine) {
		e.mixer.gains = [busCount]float32{1, 1, 1}
		e.mixer.goals = e.mixer.gains
		samples := make([]int16, 2*frames)
		e.Mix(samples)
		all = append(all, specimen{name, b, samples})
	}
	for sound := silence + 1; sound < soundCount; sound++ {
		e := New()
		e.Settle()
		e.play(sound, 1, source{})
		render(recipes[sound].name, recipes[sound].bus, e.mixer.voices[0].framesLeft()+Rate/20, e)
	}
	for i, r := range bedRecipes {
		e := New()
		e.mixer.beds[i].level = 1
		render(r.name, ambienceBus, 30*Rate, e)
	}
	return all
}

func TestEverySoundIsAudibleAndNoneIsLoud(t *testing.T) {
	loudest := [busCount]float64{effectsBus: -16, ambienceBus: -21, interfaceBus: -27}
	for _, s := range specimens() {
		peak, loudness := peakOf(s.samples), loudnessOf(s.samples)
		t.Logf("%-22s %5.2f s  peak %5.1f dBFS  %5.1f LUFS", s.name, float64(len(s.samples))/2/Rate, peak, loudness)
		if peak > -3 || !(loudness > -52) || loudness > loudest[s.bus] {
			t.Errorf("%s peaks at %.1f dBFS, and is %.1f LUFS", s.name, peak, loudness)
		}
	}
}

func TestEveryTakeBeginsAndEndsAtRest(t *testing.T) {
	for sound, takes := range sharedBank() {
		if sound != int(silence) && len(takes) == 0 {
			t.Errorf("sound %d has no recipe", sound)
		}
		for _, clip := range takes {
			if first, last := abs(clip[0]), abs(clip[len(clip)-1]); !(first < 1e-4 && last < 1e-4) {
				t.Errorf("%s runs from %g to %g", recipes[sound].name, first, last)
			}
		}
	}
}

func fourier(x []complex128) []complex128 {
	if len(x) == 1 {
		return x
	}
	var halves [2][]complex128
	for i, v := range x {
		halves[i%2] = append(halves[i%2], v)
	}
	even, odd := fourier(halves[0]), fourier(halves[1])
	for i := range even {
		turned := odd[i] * cmplx.Rect(1, -2*math.Pi*float64(i)/float64(len(x)))
		x[i] = even[i] + turned
		x[i+len(even)] = even[i] - turned
	}
	return x
}

const cellWidth, cellHeight = 240, 150

// drawSpectrogram has 60 Hz to 20 kHz upwards, by octaves, and -100 to -20 dB from black to white.
func drawSpectrogram(sheet *image.RGBA, at image.Point, s specimen) {
	const size = 1024
	frames := len(s.samples) / 2
	for x := range cellWidth - 4 {
		window := make([]complex128, size)
		for i := range window {
			if frame := x*frames/(cellWidth-4) + i - size/2; frame >= 0 && frame < frames {
				window[i] = complex(float64(s.samples[2*frame])/32768*(1-math.Cos(2*math.Pi*float64(i)/size))*2/size, 0)
			}
		}
		bins := fourier(window)
		for y := range cellHeight - 16 {
			hz := 60 * math.Pow(20000.0/60, float64(y)/(cellHeight-16))
			heat := (20*math.Log10(cmplx.Abs(bins[int(hz*size/Rate+0.5)])) + 100) / 80
			shade := func(from float64) uint8 { return uint8(255 * min(max(3*heat-from, 0), 1)) }
			c := color.RGBA{shade(0.3), shade(1.2), max(shade(0)/3, shade(2)), 255}
			sheet.SetRGBA(at.X+x, at.Y+cellHeight-1-y, c)
		}
	}
	label := font.Drawer{Dst: sheet, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(at.X, at.Y+13)}
	label.DrawString(fmt.Sprintf("%s, %.2f s", s.name, float64(frames)/Rate))
}

func TestSpectrograms(t *testing.T) {
	if *sheetPath == "" {
		t.Skip("-sheet FILE draws them")
	}
	const columns = 8
	all := specimens()
	sheet := image.NewRGBA(image.Rect(0, 0, columns*cellWidth, (len(all)+columns-1)/columns*cellHeight))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.Gray{50}), image.Point{}, draw.Src)
	for i, s := range all {
		drawSpectrogram(sheet, image.Pt(i%columns*cellWidth, i/columns*cellHeight), s)
	}
	file, err := os.Create(*sheetPath)
	testbed.Must(t, err)
	testbed.Must(t, png.Encode(file, sheet))
	testbed.Must(t, file.Close())
}
