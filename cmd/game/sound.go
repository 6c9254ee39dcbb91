package main

import (
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/sound"
	"tickmarch/platform/sdl"
)

// A sound server that does not answer may delay a script's start, and the game's end, by this long.
const (
	audioOpenTimeout  = 3 * time.Second
	audioCloseTimeout = time.Second / 2
)

// openSpeaker gives c a speaker.
func (o *options) openSpeaker(c *app.Config) (closeSpeaker func()) {
	audio := sdl.NewAudio(sound.Rate, sound.DeviceFrames)
	c.Speaker = audio
	if !o.settings.Mute && !o.live() { // a script is heard from its first turn
		audio.Open()
		audio.Settle(audioOpenTimeout)
	}
	return func() { audio.Close(audioCloseTimeout) }
}
