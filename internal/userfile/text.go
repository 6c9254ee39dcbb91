package userfile

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// ReadText reads a file however an editor saved it: UTF-8 or UTF-16, with or
// without a byte-order mark, or Windows-1252, with any kind of line end.
func ReadText(from io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(from, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	data, err = encodingOf(data).NewDecoder().Bytes(data)
	if err != nil {
		return "", err
	}
	text := strings.TrimSuffix(string(data), "\x1a") // DOS's end of file
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text), nil
}

func encodingOf(data []byte) encoding.Encoding {
	firstZero := bytes.IndexByte(data, 0)
	wide := firstZero >= 0 && len(data)%2 == 0 && bytes.Count(data, []byte{0}) > len(data)/8
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), wide && firstZero%2 == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), wide:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8BOM
	}
	return charmap.Windows1252
}
