package lesson

import (
	"bytes"

	"github.com/collapselab/collapselab/core/explore"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/search"
)

// paths judges a task that holds the student's search against the cheapest path.
func paths(set, done *scene.Maze, task *scene.Task, files scene.Finder) (Verdict, error) {
	free, allowed := func(s *scene.Maze) { s.Algorithm = "" }, "the search"
	if task.Kind == "mislead" {
		free, allowed = func(s *scene.Maze) { s.Strokes, s.Routes, s.Route = nil, nil, 0 }, "what is drawn, and the two ends"
	}
	fixed := func(s scene.Maze) []byte {
		s.Head, s.View, s.Race = scene.Head{Lab: s.Lab}, "", nil
		free(&s)
		return scene.Marshal(&s)
	}
	if !bytes.Equal(fixed(*set), fixed(*done)) {
		return changedTooMuch(allowed), nil
	}
	c, err := new(scene.Surveyor).Course(done, files)
	if err != nil {
		return Verdict{}, err
	}
	var s search.Search
	cheapest, found := s.Find(c.Graph, search.Dijkstra, c.Start, c.Goal), s.Find(c.Graph, done.Algorithm, c.Start, c.Goal)
	name := explore.Guides[s.Method].Title
	if s.Method != done.Algorithm {
		name += ", which stands in for jump points here,"
	}
	switch dearer := found.Cost > cheapest.Cost*(1+1e-7); {
	case !s.Found:
		return wrong("There is no path at all."), nil
	case dearer && task.Kind == "mislead":
		return right("%s pays %s, and the cheapest path costs %s.", name, explore.Cost(found.Cost), explore.Cost(cheapest.Cost)), nil
	case dearer:
		return wrong("%s pays %s, and there is a cheaper path.", name, explore.Cost(found.Cost)), nil
	case task.Kind == "mislead":
		return wrong("%s pays %s, which is still the least.", name, explore.Cost(found.Cost)), nil
	case !c.Promises(done.Algorithm):
		return wrong("%s pays the least here, but only by luck.", name), nil
	default:
		return right("%s pays %s, and no path costs less.", name, explore.Cost(found.Cost)), nil
	}
}
