package scene

import (
	"errors"
	"fmt"
	"image"

	"github.com/collapselab/collapselab/core/examples"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/overlapping"
	"github.com/collapselab/collapselab/core/paint"
)

// Overlapping is a scene that learns patterns from the pixels of a sample.
type Overlapping struct {
	Head
	Patterns
	Solving
}

// Patterns are the fields that decide the overlapping model.
type Patterns struct {
	Sample        string `json:"sample"`
	N             int    `json:"n"`
	Symmetry      int    `json:"symmetry"`
	PeriodicInput bool   `json:"periodicInput"`
	Ground        bool   `json:"ground"`
}

// OverlappingResult is what running an Overlapping scene gives.
type OverlappingResult struct {
	Outcome
	Pixels []byte `json:"-" buffer:"pixels"`
}

// NewOverlapping returns the default scene.
func NewOverlapping() *Overlapping {
	return &Overlapping{Head{Lab: "overlapping"}, Patterns{Sample: "rooms", N: 3, Symmetry: 8, PeriodicInput: true}, newSolving(48)}
}

// Image returns the sample.
func (p Patterns) Image(files Finder) (*image.NRGBA, error) {
	read := func(data []byte) (*image.NRGBA, error) { return readImage(p.Sample, data) }
	return source("sample", p.Sample, files, read, examples.Sample)
}

// Settings returns how patterns are cut from the sample.
func (p Patterns) Settings() overlapping.Settings {
	return overlapping.Settings{N: p.N, Symmetry: p.Symmetry, PeriodicInput: p.PeriodicInput, Ground: p.Ground}
}

// Name implements [Source].
func (p Patterns) Name() string { return p.Sample }

// Model implements [Source].
func (p Patterns) Model(files Finder) (*model.Model, error) {
	sample, err := p.Image(files)
	if err != nil {
		return nil, err
	}
	m, err := overlapping.Learn(sample, p.Settings())
	if errors.Is(err, overlapping.ErrTooMany) {
		err = fmt.Errorf("%s: %w", p.Sample, err)
	}
	return m, err
}

// Source implements [Collapse].
func (s *Overlapping) Source() Source { return s.Patterns }

// Check implements [Scene].
func (s *Overlapping) Check(files Finder) error { return check(s, files) }

// Export implements [Scene].
func (s *Overlapping) Export(files Finder, format string, options ExportOptions) ([]byte, error) {
	return exportOne(s, files, format, options)
}

// Run implements [Scene], with an [OverlappingResult].
func (s *Overlapping) Run(files Finder) (any, error) {
	board, solver, err := solve(s, files)
	if err != nil {
		return nil, err
	}
	return OverlappingResult{outcome(board, solver), paint.Pixels(board, solver).Pix}, nil
}
