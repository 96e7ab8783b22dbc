package watch

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"path"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

// AsMaze returns the finished picture as a maze with a cell for each square. Each tile gets a colour of its own.
// The picture is that of a glimpse, if one is given.
func (s *Session) AsMaze(g *Glimpse) (scene.Document, error) {
	b, maze := s.Board, scene.NewMaze()
	end, status := paint.Wave(s.Timeline.Scout()), s.Timeline.Scout().Status()
	if g != nil {
		end, status = s.Wave(g), g.Status
	}
	switch {
	case status == wfc.Running:
		return scene.Document{}, errors.New("the maze needs the finished picture; let the run end first")
	case status != wfc.Solved:
		return scene.Document{}, errors.New("only a finished picture can become a maze, and this run ends without one")
	}
	var img *image.NRGBA
	if b.Overhang > 0 {
		img = paint.Whole(paint.Frame{Board: b, View: paint.Picture, Wave: end}, 1)
	} else {
		img, maze.Names = s.tilesAsColours(end)
	}
	png, err := picture.PNG(img)
	maze.Map = fmt.Sprintf("%s, seed %d.png", path.Base(s.Scene.Source().Name()), s.Scene.Setup().Seed)
	return scene.Document{Scene: maze, Files: scene.Files{maze.Map: png}}, err
}

func (s *Session) tilesAsColours(end paint.Wave) (img *image.NRGBA, names map[string]string) {
	b := s.Board
	img, names = image.NewNRGBA(image.Rectangle{Max: b.Size()}), map[string]string{}
	colours := map[int]color.NRGBA{}
	for cell := range b.Graph.Cells() {
		tile := b.Options[end.Options(cell).First()].Dials[0]
		if _, known := colours[tile]; !known {
			c := paint.Mean(b.Dials[tile].Look)
			for names[picture.Hex(c)] != "" {
				if c.B++; c.B == 0 {
					c.G++
				}
			}
			colours[tile], names[picture.Hex(c)] = c, b.Dials[tile].Name
		}
		img.SetNRGBA(cell%b.Columns, cell/b.Columns, colours[tile])
	}
	return img, names
}
