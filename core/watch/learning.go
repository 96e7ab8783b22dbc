package watch

import (
	"bytes"
	"maps"
	"reflect"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/scene"
)

// mostLearned models are kept, so that undo need not learn one again.
const mostLearned = 4

type learning struct {
	source scene.Source
	files  scene.Files
	model  *model.Model
}

func (l learning) isOf(source scene.Source, files scene.Files) bool {
	return reflect.DeepEqual(l.source, source) && maps.EqualFunc(l.files, files, bytes.Equal)
}

// Study makes a model ahead of Show, and changes nothing that is shown.
func (s *Session) Study(source scene.Source, files scene.Files) error {
	m, err := source.Model(files)
	if err == nil {
		s.learned = append([]learning{{source, files, m}}, s.learned[:min(len(s.learned), mostLearned-1)]...)
	}
	return err
}

// Learned returns a model that has been studied lately, or nil.
func (s *Session) Learned(source scene.Source, files scene.Files) *model.Model {
	for _, l := range s.learned {
		if l.isOf(source, files) {
			return l.model
		}
	}
	return nil
}
