package studio

import (
	"fmt"
	"slices"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/sonnet"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/core/wfc"
)

// WordPins returns the pins that keep some words of a line as they are.
func WordPins(words []sonnet.Word, line int) (pins []scene.Pin) {
	for _, word := range words {
		pins = append(pins, scene.Pin{Point: scene.Point{X: word.X, Y: line}, Tile: word.Pin()})
	}
	return pins
}

// Pinned reports whether a scene pins all of some places.
func Pinned(setup *scene.Solving, pins []scene.Pin) bool {
	return len(pins) > 0 && !slices.ContainsFunc(pins, func(pin scene.Pin) bool { return !hasPlace(setup.Pins, pin) })
}

func hasPlace(pins []scene.Pin, pin scene.Pin) bool {
	return slices.ContainsFunc(pins, func(other scene.Pin) bool { return other.Point == pin.Point })
}

// TogglePins adds some pins of a poem, or if they are all there, takes them out. A finished poem, if one is given, is held until the next seed.
func TogglePins(setup *scene.Solving, pins []scene.Pin, b *model.Board, finished *wfc.Solver) {
	there := Pinned(setup, pins)
	if setup.Pins = without(setup.Pins, func(pin scene.Pin) bool { return hasPlace(pins, pin) }); !there {
		setup.Pins = append(setup.Pins, pins...)
	}
	if watch.DropMoves(setup); finished == nil {
		return
	}
	var held []scene.Pin
	for line := range b.Rows {
		held = append(held, WordPins(b.Subject.(*sonnet.Poem).Words(finished.Options, line), line)...)
	}
	setup.Held = scene.LayerOf(held)
}

// PutWord pins a word that the user has typed, in place of the pins on the syllables that it covers, or says why no poem has it there.
func PutWord(setup *scene.Solving, b *model.Board, cell int, word string) error {
	named, at := b.Named(word), b.Place(cell)
	switch {
	case named.First() < 0:
		return fmt.Errorf("no line that scans has %.40q; try another word of the text", word)
	case !named.Meets(b.Limits(b, cell)):
		return fmt.Errorf("%q cannot start here: %s", word, b.Barred(cell, named.First()))
	}
	end := func(x int, word string) int {
		return x + b.Subject.(*sonnet.Poem).Syllable(b.Named(word).First()).Count
	}
	watch.DropMoves(setup)
	setup.Pins = without(setup.Pins, func(pin scene.Pin) bool {
		return pin.Y == at.Y && pin.X < end(at.X, word) && at.X < end(pin.X, pin.Tile)
	})
	setup.Pins = append(setup.Pins, scene.Pin{Point: scene.Point(at), Tile: word})
	problem, err := setup.Problem(b)
	if err == nil && !finishes(problem) {
		return fmt.Errorf("no poem of this text has %q there, with its rhyme and the other pins; try another word", word)
	}
	return err
}
