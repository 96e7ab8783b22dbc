// Package examples holds the built-in samples, tilesets and example maps.
// Links name them, so a released example never changes.
package examples

import (
	"embed"
	"image"
	"sync"

	"github.com/collapselab/collapselab/core/examples/art"
	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/model/learned"
	"github.com/collapselab/collapselab/core/model/tiled"
)

//go:embed samples/*.txt maps/*.txt
var drawings embed.FS

// Sample returns a sample for the overlapping model.
func Sample(name string) (*image.NRGBA, bool) {
	drawn, found := drawing("samples/" + name + ".txt")
	if !found {
		return nil, false
	}
	return drawn.Image(), true
}

// Map returns a map to learn tiles from.
func Map(name string) (*learned.Map, bool) { return drawing("maps/" + name + ".txt") }

func drawing(path string) (*learned.Map, bool) {
	data, err := drawings.ReadFile(path)
	if err != nil {
		return nil, false
	}
	drawn, err := textmap.Read(data)
	return drawn, err == nil
}

// Tileset returns a tileset. It is drawn on first use and then shared, so do not change it.
func Tileset(name string) (*tiled.Set, bool) {
	draw, found := tilesets[name]
	if !found {
		return nil, false
	}
	return draw(), true
}

var tilesets = map[string]func() *tiled.Set{
	"island":  sync.OnceValue(art.Island),
	"knots":   sync.OnceValue(art.Knots),
	"pipes":   sync.OnceValue(art.Pipes),
	"circuit": sync.OnceValue(art.Circuit),
	"dungeon": sync.OnceValue(art.Dungeon),
	"village": sync.OnceValue(art.Village),
	"kingdom": sync.OnceValue(art.Kingdom),
	"trellis": sync.OnceValue(art.Trellis),
}
