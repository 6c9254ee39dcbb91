package main

import (
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/sound"
	"tickmarch/platform/sdl"
)

// audioTimeout is how long a sound server that does not answer may delay a script's start, or the game's end.
const audioTimeout = 3 * time.Second

// openSpeaker gives c a speaker. closeSpeaker reports false if it is stuck inside SDL.
func (o *options) openSpeaker(c *app.Config) (closeSpeaker func() bool) {
	audio := sdl.NewAudio(sound.Rate, sound.DeviceFrames)
	c.Speaker = audio
	if !o.settings.Mute && !o.live() { // a script is heard from its first turn
		audio.Open()
		audio.Settle(audioTimeout)
	}
	return func() bool { return audio.Close(audioTimeout) }
}
