package replay

import (
	"errors"
	"hash/crc32"
	"io"

	"tickmarch/internal/store"
)

// windowSize is how much of a file is read at a time.
const windowSize = 64 << 10

var (
	errTorn     = errors.New("it is cut off")
	errChecksum = errors.New("a checksum does not match")
)

// head is a record whose payload is still in the file. The zero value stands for the end of the records.
type head struct {
	kind kind
	step uint64
	at   int64 // the record's offset
	size int64 // of the payload
}

func (h head) payloadAt() int64 { return h.at + headSize + sumSize }
func (h head) end() int64       { return h.payloadAt() + h.size + sumSize }

// reader reads records through a small window onto a file. What it returns is valid until its next call.
type reader struct {
	file     io.ReaderAt
	size     int64
	window   []byte
	windowAt int64
}

func (r *reader) bytes(at, size int64) ([]byte, error) {
	if at+size > r.size {
		return nil, errTorn
	}
	if size > windowSize {
		return r.fill(make([]byte, size), at)
	}
	if at < r.windowAt || at+size > r.windowAt+int64(len(r.window)) {
		if r.window == nil {
			r.window = make([]byte, windowSize)
		}
		var err error
		r.windowAt = at
		r.window, err = r.fill(r.window[:min(windowSize, r.size-at)], at)
		if err != nil {
			return nil, err
		}
	}
	return r.window[at-r.windowAt:][:size], nil
}

func (r *reader) fill(buffer []byte, at int64) ([]byte, error) {
	n, err := r.file.ReadAt(buffer, at)
	switch {
	case n == len(buffer):
		return buffer, nil
	case errors.Is(err, io.EOF):
		return nil, errTorn
	}
	return nil, store.Cause(err)
}

func (r *reader) head(at int64) (head, error) {
	b, err := r.bytes(at, headSize+sumSize)
	if err != nil {
		return head{}, err
	}
	if crc32.ChecksumIEEE(b[:headSize]) != order.Uint32(b[headSize:]) {
		return head{}, errChecksum
	}
	h := head{kind: kind(b[0]), step: order.Uint64(b[1:]), at: at, size: int64(order.Uint32(b[9:]))}
	if !h.kind.fits(h.size) {
		return head{}, h.kind.malformed()
	}
	return h, nil
}

func (r *reader) after(h head) (head, error) {
	if h.end() == r.size {
		return head{}, nil
	}
	return r.head(h.end())
}

// verify checks a payload one window at a time.
func (r *reader) verify(h head) error {
	if h.end() > r.size {
		return errTorn
	}
	var sum uint32
	end := h.payloadAt() + h.size
	for at := h.payloadAt(); at < end; at += windowSize {
		b, err := r.bytes(at, min(windowSize, end-at))
		if err != nil {
			return err
		}
		sum = crc32.Update(sum, crc32.IEEETable, b)
	}
	b, err := r.bytes(end, sumSize)
	if err == nil && order.Uint32(b) != sum {
		return errChecksum
	}
	return err
}

// payload checks it again, because the file may have been written over since it was opened.
func (r *reader) payload(h head) ([]byte, error) {
	b, err := r.bytes(h.payloadAt(), h.size+sumSize)
	if err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(b[:h.size]) != order.Uint32(b[h.size:]) {
		return nil, errChecksum
	}
	return b[:h.size], nil
}
