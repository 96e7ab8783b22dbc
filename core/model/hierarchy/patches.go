package hierarchy

import (
	"image"
	"math"

	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/model"
)

// fine is how many parts of a cell the places here are counted in.
const fine = 16

// patches cuts a board into regions of about a width, or returns nil if that is too small for any.
// Each cell goes to the nearest of some scattered sites, by way of a finer scatter that frays the borders.
func patches(b *model.Board, width int) func(seed uint64, cell int) uint64 {
	if width < 2 {
		return nil
	}
	return func(seed uint64, cell int) uint64 {
		at := b.Place(cell).Mul(fine).Add(image.Pt(fine/2, fine/2))
		if width >= 9 {
			at, _ = nearestSite(b, at, width/3, seed)
		}
		_, name := nearestSite(b, at, width, seed)
		return name
	}
}

// nearestSite looks among sites that lie one to each square of a coarse grid.
func nearestSite(b *model.Board, at image.Point, width int, seed uint64) (site image.Point, name uint64) {
	size, count := image.Pt(width, width).Mul(fine), image.Pt(1, 1)
	grid := image.Rect(-2, -2, model.MaxSide+2, model.MaxSide+2)
	if b.Periodic { // whole squares have to fit
		size, count = b.Size().Mul(fine), image.Pt(max(b.Width/width, 1), max(b.Height/width, 1))
		grid = image.Rectangle{Max: count}
	}
	home, least := image.Pt(at.X*count.X/size.X, at.Y*count.Y/size.Y), math.MaxInt
	for i := range 9 {
		square := home.Add(image.Pt(i%3-1, i/3-1))
		own := square.Mod(grid)
		hash := exact.Hash(exact.Hash(seed, uint64(width)), uint64(own.X<<20+own.Y))
		place := image.Pt((square.X<<8+int(hash&255))*size.X/count.X>>8, (square.Y<<8+int(hash>>8&255))*size.Y/count.Y>>8)
		if way := place.Sub(at); way.X*way.X+way.Y*way.Y < least {
			site, name, least = place, hash, way.X*way.X+way.Y*way.Y
		}
	}
	return site, name
}
