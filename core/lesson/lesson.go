// Package lesson holds the built-in course, and checks a student's answer against the solver's state.
package lesson

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
	"sync"

	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/scene"
)

//go:embed course/*.json
var course embed.FS

// Course returns the built-in lessons in order. Each is a scene with a lesson attached.
var Course = sync.OnceValue(func() (lessons []scene.Scene) {
	entries, _ := course.ReadDir("course")
	for _, entry := range entries {
		data, _ := course.ReadFile("course/" + entry.Name())
		s, err := scene.Parse(data)
		if err != nil {
			panic(err)
		}
		lessons = append(lessons, s)
	}
	return lessons
})

// Number returns where a lesson stands in the course, or -1.
func Number(l *scene.Lesson) int {
	if l == nil {
		return -1
	}
	return slices.IndexFunc(Course(), func(s scene.Scene) bool {
		own := scene.HeadOf(s).Lesson
		return own.Title == l.Title && own.Text == l.Text && bytes.Equal(own.Start, l.Start) && reflect.DeepEqual(own.Task, l.Task)
	})
}

// Code returns a few characters that differ if the task, the scene that it starts from or the files do.
func Code(l *scene.Lesson, files scene.Files) string {
	hash := fnv.New64a()
	task, _ := json.Marshal(l.Task) // it was read from JSON
	fmt.Fprintf(hash, "%s %s %s", task, l.Start, files.Digest())
	return fmt.Sprintf("%06X", exact.Hash(hash.Sum64(), 0)>>40)
}

// Attach returns a copy of a scene with a lesson that starts from it.
func Attach(s scene.Scene, l scene.Lesson) scene.Scene {
	s = scene.Clone(s)
	scene.HeadOf(s).Lesson = nil
	l.Start, l.Answer = scene.Marshal(s), nil
	scene.HeadOf(s).Lesson = &l
	return s
}

// Restart returns a scene's lesson as the teacher set it.
func Restart(s scene.Scene) scene.Scene {
	l := scene.HeadOf(s).Lesson
	start, _ := scene.Parse(l.Start) // Parse and Attach leave a valid one
	return Attach(start, *l)
}

// WithAnswer changes the answer of a scene's lesson, and leaves other scenes that share the lesson alone.
func WithAnswer(s scene.Scene, change func(a *scene.Answer)) {
	l, answer := *scene.HeadOf(s).Lesson, scene.Answer{}
	if l.Answer != nil {
		answer = *l.Answer
	}
	change(&answer)
	l.Answer = &answer
	scene.HeadOf(s).Lesson = &l
}
