package scene

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"github.com/collapselab/collapselab/core/format/animation"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/sheet"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// MaxPixels is the size of the largest exported image, by format.
var MaxPixels = map[string]int{"png": 8192 * 8192, "gif": 1024 * 1024}

// gifFrames is how many frames a run is cut into, unless it has fewer steps.
const gifFrames = 100

// A Picture is the size of an exported image at scale 1, and of one square in it.
type Picture struct {
	Size image.Point
	Span int
	// MostPixels, if set, is a lower limit than the format's.
	MostPixels int
}

// PictureOf returns the picture of some boards side by side. All are drawn with squares of the first one's size.
func PictureOf(boards ...*model.Board) Picture {
	sizes := make([]image.Point, len(boards))
	for i, b := range boards {
		sizes[i] = b.Size()
	}
	return Picture{Size: paint.RowSize(sizes, 1).Mul(boards[0].Span), Span: boards[0].Span}
}

// Pitch returns the size of a square at a scale, or why that scale will not do for a format.
func (p Picture) Pitch(scale float64, format string) (int, error) {
	pitch := scale * float64(p.Span)
	pixels := float64(cmp.Or(p.MostPixels, MaxPixels[format]))
	most := math.Floor(float64(p.Span)*math.Sqrt(pixels/float64(p.Size.X*p.Size.Y))) / float64(p.Span)
	switch {
	case most == 0:
		return 0, fmt.Errorf("width and height: the picture is too large for %s, whose limit is %v × %[2]v pixels", format, math.Sqrt(pixels))
	case scale > most:
		return 0, fmt.Errorf("scale: %v makes this picture too large for %s, whose limit is %v × %[3]v pixels; use up to %v", scale, format, math.Sqrt(pixels), most)
	case pitch < 1 || pitch != math.Floor(pitch):
		return 0, fmt.Errorf("scale: %v will not do for this picture; use a multiple of %v", scale, 1/float64(p.Span))
	default:
		return int(pitch), nil
	}
}

// export draws a view of some scenes side by side: as a PNG at the head's step, or as a GIF of the run up to there.
func export(head *Head, view paint.View, scenes []Collapse, files Finder, format string, options ExportOptions) ([]byte, error) {
	if err := cmp.Or(oneOf("format", format, []string{"png", "gif"}), oneOf("view", view, paint.Views)); err != nil {
		return nil, err
	}
	var boards []*model.Board
	var problems []*wfc.Problem
	for _, s := range scenes {
		board, problem, err := Prepare(s, files)
		if err != nil {
			return nil, err
		}
		boards, problems = append(boards, board), append(problems, problem)
	}
	pitch, err := PictureOf(boards...).Pitch(cmp.Or(options.Scale, 1), format)
	if err != nil {
		return nil, err
	}

	moments := make([]*timeline.Moment, len(scenes))
	rewind := func() {
		for i, problem := range problems {
			moments[i] = timeline.At(problem, 0)
		}
	}
	rewind()
	painters := make([]paint.Painter, len(scenes))
	draw := func(step int) *image.NRGBA {
		images := make([]*image.NRGBA, len(scenes))
		for i, m := range moments {
			m.RunTo(step)
			b := boards[i]
			painters[i].Paint(paint.Frame{Board: b, View: view, Wave: m, Past: m, Depth: scenes[i].Setup().Depth}, image.Rectangle{Max: b.Size()}, pitch)
			images[i] = painters[i].Image
		}
		return paint.Row(images, pitch)
	}
	if format == "png" {
		return picture.PNG(draw(TimelineStep(head.Step)))
	}

	// The run is made three times: for its length, for its colours, and for its frames.
	last := 0
	for _, m := range moments {
		m.RunTo(TimelineStep(head.Step))
		last = max(last, m.Steps())
	}
	return animation.GIF(min(last+1, gifFrames), func(frame, frames int) *image.NRGBA {
		if frame == 0 {
			rewind()
		}
		return draw(last * frame / max(frames-1, 1))
	})
}

// exportSheet writes a finished run as it is drawn, in SVG, or in its lab's own format.
func exportSheet(s Collapse, files Finder, format, own string, write func(*model.Board, *wfc.Solver) ([]byte, error)) ([]byte, error) {
	board, problem, err := Prepare(s, files)
	if err = cmp.Or(err, oneOf("format", format, []string{own, "svg"})); err != nil {
		return nil, err
	}
	run, err := finish(board, problem)
	switch {
	case err != nil:
		return nil, err
	case format == own:
		return write(board, run.Solver)
	default:
		return sheet.Of(board).SVG(paint.Frame{Board: board, View: paint.Picture, Wave: run}), nil
	}
}
