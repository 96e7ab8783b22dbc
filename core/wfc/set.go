package wfc

import (
	"iter"
	"math/bits"
	"slices"
)

// A Set holds options, one bit each.
type Set []uint64

// NewSet returns an empty set with room for the given number of options.
func NewSet(options int) Set {
	return make(Set, (options+63)/64)
}

// SetOf returns the set of one option.
func SetOf(options, option int) Set {
	s := NewSet(options)
	s.Add(option)
	return s
}

// FullSet returns the set of all options.
func FullSet(options int) Set {
	s := NewSet(options)
	s.addSpan(0, options)
	return s
}

// Add puts options into the set.
func (s Set) Add(options ...int) {
	for _, option := range options {
		s[option>>6] |= 1 << (option & 63)
	}
}

// Remove takes an option out of the set.
func (s Set) Remove(option int) { s[option>>6] &^= 1 << (option & 63) }

// Has reports whether the set holds an option.
func (s Set) Has(option int) bool { return s[option>>6]>>(option&63)&1 != 0 }

// And returns the options that are in both sets.
func (s Set) And(other Set) Set {
	both := make(Set, len(s))
	for i := range s {
		both[i] = s[i] & other[i]
	}
	return both
}

// Without returns the options that another set lacks.
func (s Set) Without(other Set) Set {
	rest := make(Set, len(s))
	for i := range s {
		rest[i] = s[i] &^ other[i]
	}
	return rest
}

// Unite adds another set's options.
func (s Set) Unite(other Set) {
	for i := range s {
		s[i] |= other[i]
	}
}

// Meets reports whether two sets share an option.
func (s Set) Meets(other Set) bool {
	for i := range s {
		if s[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

// Within reports whether another set has all of this one's options.
func (s Set) Within(other Set) bool {
	var beyond uint64
	for i, word := range s {
		beyond |= word &^ other[i]
	}
	return beyond == 0
}

// Count returns the number of options in the set.
func (s Set) Count() int {
	count := 0
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

func (s Set) fewerThan(count int) bool {
	for i := 0; i < len(s) && count > 0; i++ {
		count -= bits.OnesCount64(s[i])
	}
	return count > 0
}

// First returns the lowest option, or -1 if the set is empty.
func (s Set) First() int {
	for i, word := range s {
		if word != 0 {
			return i<<6 | bits.TrailingZeros64(word)
		}
	}
	return -1
}

// Last returns the highest option, or -1 if the set is empty.
func (s Set) Last() int {
	for i, word := range slices.Backward(s) {
		if word != 0 {
			return i<<6 + bits.Len64(word) - 1
		}
	}
	return -1
}

func (s Set) addSpan(from, to int) {
	for option := from; option < to; option++ {
		s.Add(option)
	}
}

func (s Set) meetsSpan(from, to int) bool {
	for from < to && !s.Has(from) {
		from++
	}
	return from < to
}

// All yields the options in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 | bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
