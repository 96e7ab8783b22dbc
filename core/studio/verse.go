package studio

import (
	"image"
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

// PutWord pins a word that the user has typed, in place of the pins on the syllables that it covers.
func PutWord(setup *scene.Solving, at image.Point, word string, syllables int) {
	watch.DropMoves(setup)
	setup.Pins = append(without(setup.Pins, func(pin scene.Pin) bool { return pin.Y == at.Y && pin.X >= at.X && pin.X < at.X+syllables }), scene.Pin{Point: scene.Point(at), Tile: word})
}
