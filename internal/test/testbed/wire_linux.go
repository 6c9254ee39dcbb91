package testbed

import (
	"encoding/binary"
	"net"
	"slices"
	"syscall"
)

// message is one of Wayland's wire format: an object, a size and an opcode, and then the arguments.
type message []byte

const headerSize = 8

func words(values ...uint32) (b []byte) {
	for _, v := range values {
		b = binary.NativeEndian.AppendUint32(b, v)
	}
	return b
}

func newMessage(object, opcode uint32, arguments []byte) message {
	return append(words(object, uint32(headerSize+len(arguments))<<16|opcode), arguments...)
}

func (m message) word(i int) uint32 { return binary.NativeEndian.Uint32(m[4*i:]) }
func (m message) object() uint32    { return m.word(0) }
func (m message) size() int         { return max(int(m.word(1)>>16), headerSize) }

// A registry's global event and its bind request both have opcode 0, and
// begin with a number, the name of an interface and a version.
const nameAt = headerSize + 8

func padded(length int) int { return (length + 4) &^ 3 }

// names reports whether m announces or binds an interface.
func (m message) names(iface string) bool {
	fits := len(m) >= nameAt+padded(len(iface))+4 && uint16(m.word(1)) == 0
	return fits && int(m.word(3)) == len(iface)+1 && string(m[nameAt:][:len(iface)]) == iface
}

// renamed is m for another interface and version.
func (m message) renamed(iface string, version uint32) message {
	name := append([]byte(iface), make([]byte, padded(len(iface))-len(iface))...)
	rest := m[nameAt+padded(int(m.word(3))-1)+4:]
	return newMessage(m.object(), 0, slices.Concat(words(m.word(2), uint32(len(iface)+1)), name, words(version), rest))
}

// receive hands over whole messages, and the file descriptors that came with
// them, until the connection ends or take returns false.
func receive(from *net.UnixConn, take func(messages []message, files []byte) bool) {
	data := make([]byte, 1<<17)
	files := make([]byte, 4096)
	held := 0
	var messages []message
	for {
		n, filesSize, _, _, err := from.ReadMsgUnix(data[held:], files)
		if err != nil || n == 0 {
			return
		}
		rest := message(data[:held+n])
		for messages = messages[:0]; len(rest) >= headerSize && len(rest) >= rest.size(); rest = rest[rest.size():] {
			messages = append(messages, rest[:rest.size()])
		}
		if !take(messages, files[:filesSize]) {
			return
		}
		held = copy(data, rest)
	}
}

// forward passes messages on as rewrite appends them, and closes both ends when one ends.
func forward(from, to *net.UnixConn, rewrite func([]byte, message) []byte) {
	defer from.Close()
	defer to.Close()
	var out, waiting []byte
	receive(from, func(messages []message, files []byte) bool {
		out = out[:0]
		waiting = append(waiting, files...)
		for _, m := range messages {
			out = rewrite(out, m)
		}
		if len(out) == 0 { // a descriptor cannot travel without data
			return true
		}
		n, _, err := to.WriteMsgUnix(out, waiting, nil)
		if err == nil && n < len(out) {
			_, err = to.Write(out[n:])
		}
		closeFiles(waiting)
		waiting = waiting[:0]
		return err == nil
	})
}

func closeFiles(control []byte) {
	headers, _ := syscall.ParseSocketControlMessage(control) // the kernel made them
	for i := range headers {
		files, _ := syscall.ParseUnixRights(&headers[i])
		for _, file := range files {
			syscall.Close(file)
		}
	}
}
