package smoke

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"

	"tickmarch/internal/store"
	"tickmarch/render"
)

const mostPictureBytes = 256 << 20

// album is where the pictures of one level are kept, and where their references are. Either may be "".
type album struct {
	folder, reference string
}

// newAlbum gives each level a folder of its own if there are several. A single level finds its references there too.
func newAlbum(o Options, level render.Quality) album {
	a := album{o.Pictures, o.Reference}
	if a.folder != "" && o.EveryLevel {
		a.folder = filepath.Join(a.folder, string(level))
	}
	if own := filepath.Join(a.reference, string(level)); a.reference != "" && (o.EveryLevel || isFolder(own)) {
		a.reference = own
	}
	return a
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// prepareFolders refuses to write pictures into the reference folder, where they would always match.
func prepareFolders(pictures, reference string) error {
	if pictures == "" {
		return nil
	}
	use := store.Use{Path: reference, As: "reference"}
	if err, same := errors.AsType[store.InUseError](store.CheckOutput(pictures, store.PictureFormat, use)); same {
		return fmt.Errorf("cannot keep the pictures in %s: %w", pictures, err)
	}
	return makeFolder(pictures)
}

func makeFolder(path string) error {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", path, store.Cause(err))
	}
	return nil
}

func checkReference(folder string) error {
	if folder != "" && !isFolder(folder) {
		return fmt.Errorf("cannot compare with %s: there is no such folder; game smoke --out makes one", folder)
	}
	return nil
}

func (a album) keep(name string, picture *image.RGBA) error {
	if a.folder == "" {
		return nil
	}
	if err := makeFolder(a.folder); err != nil {
		return err
	}
	reference := store.Use{As: "reference"}
	if a.reference != "" {
		reference.Path = filepath.Join(a.reference, name+".png")
	}
	path := filepath.Join(a.folder, name+".png")
	if err := store.CheckOutput(path, store.PictureFormat, reference); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return store.WriteFile(path, file.Bytes())
}

// compare returns a Failure if a picture is not like its reference, and keeps a picture of the difference.
func (a album) compare(name string, picture *image.RGBA, ignored image.Rectangle) error {
	a.discard(name + ".diff")
	path := filepath.Join(a.reference, name+".png")
	reference, err := readReference(path, picture.Rect.Size())
	if err != nil {
		return err
	}
	blocks := differingBlocks(picture, reference, ignored)
	if len(blocks) <= mostDifferingBlocks {
		return nil
	}
	failure := Failure{
		Assertion: fmt.Sprintf("blocks of %dx%[1]d pixels that differ from %s by over %d of 255",
			blockSide, path, blockTolerance),
		Expected: fmt.Sprint("at most ", mostDifferingBlocks),
		Seen:     fmt.Sprint(len(blocks)),
	}
	if err := a.keep(name+".diff", drawDifference(picture, reference, blocks)); err != nil {
		failure.Seen += fmt.Sprintf(" (%v)", err)
	}
	return failure
}

// discard removes a picture of an earlier run, which would be taken for one of this run.
func (a album) discard(name string) {
	path := filepath.Join(a.folder, name+".png")
	if a.folder != "" && store.CheckOutput(path, store.PictureFormat) == nil {
		_ = os.Remove(path) // there is usually none
	}
}

// readReference checks the size first, since a damaged file may claim any.
func readReference(path string, size image.Point) (*image.RGBA, error) {
	unreadable := func(err error) error {
		return Failure{"the reference " + path, "a PNG picture from game smoke --out", err.Error()}
	}
	data, err := store.ReadFile(path, mostPictureBytes)
	if err != nil {
		return nil, unreadable(err)
	}
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, unreadable(err)
	}
	if image.Pt(header.Width, header.Height) != size {
		return nil, Failure{
			"the size of the reference " + path,
			fmt.Sprintf("%dx%d", size.X, size.Y), fmt.Sprintf("%dx%d", header.Width, header.Height),
		}
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, unreadable(err)
	}
	reference := image.NewRGBA(decoded.Bounds())
	draw.Draw(reference, reference.Rect, decoded, image.Point{}, draw.Src)
	return reference, nil
}
