package examples

import (
	"maps"
	"slices"
)

// TilesetNames lists the registered tilesets.
func TilesetNames() []string { return slices.Sorted(maps.Keys(tilesets)) }
