package codec_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/test/expect"
)

type state struct {
	Small int8
	Wide  uint32
	Flag  bool
	Name  string
	List  []int16
	Added uint8 // by version 2
	Extra uint8
}

var (
	required = codec.Section[state]{Name: "a", Version: 2, Describe: func(c *codec.Codec, s *state) {
		codec.Int(c, &s.Small)
		codec.Int(c, &s.Wide)
		codec.Bool(c, &s.Flag)
		codec.String(c, &s.Name, 2)
		codec.Slice(c, &s.List, 2, codec.Int)
		if c.Version >= 2 {
			codec.Int(c, &s.Added)
		}
	}}
	optional = codec.Section[state]{
		Name: "b", Version: 1,
		Describe: func(c *codec.Codec, s *state) { codec.Int(c, &s.Extra) },
		Default: &codec.Default[state]{
			Set:   func(s *state) { s.Extra = 9 },
			Holds: func(s *state) bool { return s.Extra == 9 },
		},
	}
	sample = state{Small: -2, Wide: 0x01020304, Flag: true, Name: "hi", List: []int16{-1, 5}, Added: 7, Extra: 3}
)

func write[S any](s S, sections ...codec.Section[S]) []byte {
	var data bytes.Buffer
	var c codec.Codec
	c.StartWriting(&data)
	for _, section := range sections {
		section.Write(&c, &s)
	}
	_ = c.Finish() // a buffer accepts every write
	return data.Bytes()
}

func read(data []byte) (s state, err error) {
	err = codec.Read(data, []codec.Section[state]{required, optional}, &s)
	return s, err
}

func versioned(name string, version uint16) codec.Section[state] {
	return codec.Section[state]{Name: name, Version: version, Describe: required.Describe}
}

func TestFieldsAreLittleEndianAndAsWideAsTheirTypes(t *testing.T) {
	expect.Slice(t, "bytes", write(sample, required), slices.Concat(
		[]byte{1, 0, 0, 0, 'a', 2, 0},
		[]byte{0xfe, 4, 3, 2, 1, 1},
		[]byte{2, 0, 0, 0, 'h', 'i'},
		[]byte{2, 0, 0, 0, 0xff, 0xff, 5, 0, 7},
	)...)
}

func TestSectionsAreReadInAnyOrder(t *testing.T) {
	for _, s := range []state{sample, {}} {
		got, err := read(write(s, optional, required))
		expect.NoError(t, err)
		expect.Equal(t, "flag", got.Flag, s.Flag)
		expect.Slice(t, "bytes", write(got, required, optional), write(s, required, optional)...)
	}
}

func TestAnOlderFileGetsDefaultsForWhatItLacks(t *testing.T) {
	got, err := read(write(sample, versioned("a", 1)))
	expect.NoError(t, err)
	expect.Slice(t, "the list", got.List, -1, 5)
	expect.Equal(t, "the later field", got.Added, 0)
	expect.Equal(t, "the missing section", got.Extra, 9)
}

func TestOnlyASectionThatHoldsItsDefaultIsOmitted(t *testing.T) {
	expect.Equal(t, "the default", optional.Omitted(&state{Extra: 9}), true)
	expect.Equal(t, "another value", optional.Omitted(&state{}), false)
	expect.Equal(t, "a required section", required.Omitted(&state{Extra: 9}), false)
}

func TestBadDataIsRefusedWithItsCause(t *testing.T) {
	good := write(sample, required)
	for cause, data := range map[string][]byte{
		`"a" is missing`:         write(sample, optional),
		`"a" appears twice`:      write(sample, required, required),
		`"c" is unknown`:         write(sample, required, versioned("c", 1)),
		`"a" has version 3`:      write(sample, versioned("a", 3)),
		"has no name":            write(sample, versioned("", 1)),
		"header":                 good[:6],
		`"a": unexpected EOF`:    good[:len(good)-1],
		"3 items is past its":    write(state{List: []int16{1, 2, 3}}, required),
		"4 items is past its":    write(state{Name: "long"}, required),
		"or the end of the data": good[:len(good)-2],
	} {
		_, err := read(data)
		expect.Error(t, err, cause)
		newer := cause == `"c" is unknown` || cause == `"a" has version 3`
		expect.Equal(t, cause+" is from a newer game", errors.Is(err, codec.ErrNewer), newer)
	}
}

func TestDataThatIsCutOffAnywhereIsRefused(t *testing.T) {
	good := write(sample, required)
	for end := range good {
		_, err := read(good[:end])
		expect.Error(t, err, "section")
	}
}

// fullDisk refuses its first write.
type fullDisk struct{ sizes []int }

func (d *fullDisk) Write(p []byte) (int, error) {
	d.sizes = append(d.sizes, len(p))
	if len(d.sizes) == 1 {
		return 0, errors.New("the disk is full")
	}
	return len(p), nil
}

func TestALongListIsWrittenInChunksUntilTheFirstError(t *testing.T) {
	list := make([]uint32, 100_000)
	var disk fullDisk
	var c codec.Codec
	c.StartWriting(&disk)
	codec.Slice(&c, &list, len(list), codec.Int)
	expect.Error(t, c.Finish(), "the disk is full")
	expect.Slice(t, "writes", disk.sizes, 32<<10)

	c.StartWriting(&disk)
	codec.Int(&c, &list[0])
	expect.NoError(t, c.Finish())
	expect.Slice(t, "writes after starting again", disk.sizes, 32<<10, 4)
}

func TestBytesAreStoredAsASliceOfThemIs(t *testing.T) {
	type cells = []uint8
	bulk := func(limit int) []codec.Section[cells] {
		describe := func(c *codec.Codec, s *cells) { codec.Bytes(c, s, limit) }
		return []codec.Section[cells]{{Name: "a", Version: 1, Describe: describe}}
	}
	oneByOne := codec.Section[cells]{Name: "a", Version: 1, Describe: func(c *codec.Codec, s *cells) {
		codec.Slice(c, s, len(*s), codec.Int)
	}}
	for _, count := range []int{1, 100_001} {
		want := bytes.Repeat(cells{1, 2, 3}, count)
		data := write(want, bulk(len(want))...)
		expect.Equal(t, "the same bytes", bytes.Equal(data, write(want, oneByOne)), true)
		var got cells
		expect.NoError(t, codec.Read(data, bulk(len(want)), &got))
		expect.Equal(t, "read back", bytes.Equal(got, want), true)
		expect.Equal(t, "refused past the limit", codec.Read(data, bulk(len(want)-1), &got) != nil, true)
		expect.Equal(t, "refused when cut short", codec.Read(data[:len(data)-1], bulk(len(want)), &got) != nil, true)
	}
}
