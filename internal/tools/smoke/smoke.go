// Package smoke plays seed-locked scenes on real Vulkan, with validation on, and
// checks their pixels. The tolerances are wide enough for any vendor's GPU.
package smoke

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"

	"tickmarch/internal/store"
	"tickmarch/platform"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim"
)

// Options says how to run scenes.
type Options struct {
	Offscreen, RequireHardware bool
	RequireValidation          bool // otherwise scenes run without the layer if it is missing
	GPU                        string
	Quality                    render.Quality
	Pictures                   string // a folder to keep them in, or ""
}

// Names lists the scenes.
func Names() (names []string) {
	for _, s := range scenes {
		names = append(names, s.name)
	}
	return names
}

// Run plays the named scenes, or all, and prints a line for each.
func Run(out io.Writer, names []string, o Options) error {
	if o.Pictures != "" {
		if err := os.MkdirAll(o.Pictures, 0o777); err != nil {
			return fmt.Errorf("cannot make the folder %s: %w", o.Pictures, store.Cause(err))
		}
	}
	var passed, failed, skipped int
	var worlds WorldCache
	validate := true
	for _, sc := range scenes {
		if len(names) > 0 && !slices.Contains(names, sc.name) {
			continue
		}
		if sc.hideMailbox && o.Offscreen {
			skipped++
			fmt.Fprintf(out, "skip %-15s it needs a window\n", sc.name)
			continue
		}
		setup := Setup{
			Offscreen: o.Offscreen, Parties: sim.DefaultParties, Generate: worlds.Generate,
			Renderer: vk.Config{Width: 1280, Height: 720, GPU: o.GPU, Quality: o.Quality, HideMailbox: sc.hideMailbox, Validate: validate},
		}
		stage, err := Open(setup)
		if errors.Is(err, vk.ErrNoValidation) && !o.RequireValidation {
			fmt.Fprintln(out, "The validation layer is not installed, so the scenes run without validation.")
			validate = false
			setup.Renderer.Validate = false
			stage, err = Open(setup)
		}
		if err != nil {
			return err
		}
		status := stage.Status()
		if o.RequireHardware && status.Software {
			return errors.Join(fmt.Errorf("%s is no hardware GPU, and --require-hardware was given", status.Device), stage.Close())
		}
		if passed+failed == 0 {
			fmt.Fprintf(out, "device %s, driver %s, quality %s\n", status.Device, status.Driver, status.Quality)
		}
		sc.play(&take{stage, sc.name, o.Pictures})
		if err := stage.Close(); stage.Stopped() {
			return err
		} else if err != nil {
			failed++
			fmt.Fprintf(out, "FAIL %-15s %s: %v\n", sc.name, status.Mode, err)
		} else {
			passed++
			fmt.Fprintf(out, "ok   %-15s %s\n", sc.name, status.Mode)
		}
	}
	fmt.Fprintf(out, "%d passed, %d failed, %d skipped\n", passed, failed, skipped)
	if failed > 0 {
		return fmt.Errorf("%d smoke scenes failed", failed)
	}
	return nil
}

// take is one playing of a scene.
type take struct {
	*Stage
	name, folder string
}

// shoot returns the picture, and keeps it if asked to.
func (t *take) shoot(suffix string) *image.RGBA {
	picture := t.picture()
	if t.folder != "" && t.err == nil {
		t.err = keep(filepath.Join(t.folder, t.name+suffix+".png"), picture)
	}
	return picture
}

func keep(path string, picture *image.RGBA) error {
	if err := store.CheckOutput(path, store.PictureFormat); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return store.WriteFile(path, file.Bytes())
}

// handsOff is a window that can only be closed, so that a stray key or mouse changes no scene.
type handsOff struct{ *sdl.Window }

func (w handsOff) Poll() []platform.Event {
	return slices.DeleteFunc(w.Window.Poll(), func(e platform.Event) bool { return e.Kind != platform.Quit })
}

func (handsOff) CaptureMouse(bool) {}
