// Package idmap finds things by the ID of a texture, a mesh or a cluster.
package idmap

const slots = 1 << 12

// Map is a map with a direct-mapped table in front. IDs count up, so those of one scene rarely share a slot,
// and a lookup touches one line of the processor's cache where a map touches three. After a frame's wait on
// the beat every such line is cold, and a frame looks up a thousand IDs. The zero value is empty.
type Map[T comparable] struct {
	front [slots]entry[T]
	all   map[uint64]T
}

type entry[T comparable] struct {
	id    uint64
	value T
}

// Get returns the zero value for an ID that was not put. No ID is 0.
func (m *Map[T]) Get(id uint64) T {
	slot := &m.front[id%slots]
	if slot.id != id {
		*slot = entry[T]{id, m.all[id]}
	}
	return slot.value
}

// Put sets the value of an ID. After the first call, it allocates nothing for a few thousand IDs.
func (m *Map[T]) Put(id uint64, value T) {
	if m.all == nil {
		m.all = make(map[uint64]T, slots)
	}
	m.all[id] = value
	m.front[id%slots] = entry[T]{id, value}
}

// Delete forgets an ID.
func (m *Map[T]) Delete(id uint64) {
	delete(m.all, id)
	m.front[id%slots] = entry[T]{}
}

// Clear forgets every ID.
func (m *Map[T]) Clear() {
	clear(m.all)
	clear(m.front[:])
}

// Len is the number of IDs.
func (m *Map[T]) Len() int { return len(m.all) }
