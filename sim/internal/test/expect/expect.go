// Package expect holds the assertions that the tests of the rules share.
package expect

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/refusal"
)

// Equal fails the test unless got is want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Slice fails the test unless got holds just the wanted items, in order.
func Slice[T comparable](t testing.TB, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Near fails the test unless got is within a tolerance of want.
func Near[T ~int | ~int32 | ~int64](t testing.TB, what string, got, want, tolerance T) {
	t.Helper()
	if got < want-tolerance || got > want+tolerance {
		t.Errorf("%s: got %d, want %d within %d", what, got, want, tolerance)
	}
}

// NoError ends the test on an error.
func NoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Error fails the test unless there is an error that names a cause.
func Error(t testing.TB, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want one with %q", err, cause)
	}
}

// Refused fails the test unless there is a refusal that names a cause.
func Refused(t testing.TB, why refusal.Reason, cause string) {
	t.Helper()
	Error(t, why, cause)
}

// Accepted fails the test on a refusal.
func Accepted(t testing.TB, why refusal.Reason) {
	t.Helper()
	if why.Refused() {
		t.Errorf("refused: %v", why)
	}
}

// Saved fails the test unless a description writes and reads back every field of a T.
func Saved[T any](t testing.TB, describe func(*codec.Codec, *T)) {
	t.Helper()
	section := codec.Section[T]{Name: "test", Version: 1, Describe: describe}
	written := Filled[T]()
	var data bytes.Buffer
	var c codec.Codec
	c.StartWriting(&data)
	section.Write(&c, written)
	NoError(t, c.Finish())
	read := new(T)
	NoError(t, codec.Read(data.Bytes(), []codec.Section[T]{section}, read))
	if !reflect.DeepEqual(read, written) {
		t.Errorf("wrote %+v, and read %+v", *written, *read)
	}
}

// Filled returns a T in which no field is zero, and each list has two items.
func Filled[T any]() *T {
	value := new(T)
	var count uint64
	fill(reflect.ValueOf(value).Elem(), &count)
	return value
}

func fill(v reflect.Value, count *uint64) {
	*count = *count%127 + 1
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), count)
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i), count)
		}
	case reflect.Bool:
		v.SetBool(true)
	default:
		v.Set(reflect.ValueOf(*count).Convert(v.Type()))
	}
}
