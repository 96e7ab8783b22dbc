package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/collapselab/collapselab/core/paint"
)

// Nested is a Collapse inside another scene. It shares that scene's files.
type Nested struct{ Collapse }

// MarshalJSON implements [json.Marshaler].
func (n Nested) MarshalJSON() ([]byte, error) { return Marshal(n.Collapse), nil }

// UnmarshalJSON implements [json.Unmarshaler].
func (n *Nested) UnmarshalJSON(data []byte) error {
	s, err := parseOneOf(data, []string{"hierarchy", "overlapping", "tiled"})
	if err != nil {
		return err
	}
	if n.Collapse = s.(Collapse); *s.head() != (Head{Lab: s.head().Lab}) {
		return errors.New("step, tick and lesson belong to the outer scene, not to one inside it")
	}
	return nil
}

// Nest returns a copy of a scene without what only its own page uses.
func Nest(s Collapse) Nested {
	s = Clone(s).(Collapse)
	*s.head() = Head{Lab: s.head().Lab}
	s.Setup().View, s.Setup().Depth, s.Setup().Cell = paint.Picture, 0, nil
	return Nested{s}
}

// Compare is two scenes on one timeline.
type Compare struct {
	Head
	Scenes []Nested   `json:"scenes"`
	View   paint.View `json:"view"`
}

// CompareResult is what running a Compare scene gives.
type CompareResult struct {
	Results []Outcome `json:"results"`
}

// NewCompare returns the default scene.
func NewCompare() *Compare {
	other := NewTiled()
	other.Heuristic = "scanline"
	return &Compare{Head{Lab: "compare"}, []Nested{{NewTiled()}, {other}}, paint.Picture}
}

// Sides returns the two scenes.
func (s *Compare) Sides() ([]Collapse, error) {
	if len(s.Scenes) != 2 {
		return nil, errors.New("scenes: give exactly two")
	}
	return []Collapse{s.Scenes[0].Collapse, s.Scenes[1].Collapse}, oneOf("view", s.View, paint.Views)
}

// Edit returns the solver's fields of one side, after giving the scene a copy of its own to change.
func (s *Compare) Edit(side int) *Solving {
	s.Scenes = slices.Clone(s.Scenes)
	s.Scenes[side] = Nest(s.Scenes[side].Collapse)
	return s.Scenes[side].Setup()
}

// Check implements [Scene].
func (s *Compare) Check(files Finder) error {
	sides, err := s.Sides()
	for i, side := range sides {
		if fault := side.Check(files); fault != nil {
			err = cmp.Or(err, fmt.Errorf("scenes[%d]: %w", i, fault))
		}
	}
	return err
}

// Run implements [Scene], with a [CompareResult].
func (s *Compare) Run(files Finder) (any, error) {
	if err := s.Check(files); err != nil {
		return nil, err
	}
	var result CompareResult
	for _, side := range s.Scenes {
		board, solver, err := solve(side.Collapse, files)
		if err != nil {
			return nil, err
		}
		result.Results = append(result.Results, outcome(board, solver))
	}
	return result, nil
}

// Export implements [Scene].
func (s *Compare) Export(files Finder, format string, options ExportOptions) ([]byte, error) {
	sides, err := s.Sides()
	if err != nil {
		return nil, err
	}
	return export(&s.Head, s.View, sides, files, format, options)
}
