package shelf

import (
	"fmt"
	"path"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/collapselab/collapselab/core/scene"
)

// A Saved is one of the user's own scenes in a browser's storage. Its key says all that a list of them needs.
// Each save has a new key and removes the one that it came from, so two tabs that change one scene leave two.
type Saved struct {
	Key, Title string
	At         time.Time
}

const savedPrefix = "scene"

// SavedKey returns a key for a scene. The salt tells tabs apart.
func SavedKey(s scene.Scene, at time.Time, salt uint64) string {
	return fmt.Sprintf("%s/%d/%x/%.120s", savedPrefix, at.UnixMilli(), salt, titleOf(s))
}

func titleOf(s scene.Scene) string {
	head := scene.HeadOf(s)
	if head.Lesson != nil {
		return head.Lesson.Title
	}
	switch s := s.(type) {
	case scene.Collapse:
		setup := s.Setup()
		size := fmt.Sprintf("%d × %d", setup.Width, setup.Height)
		if setup.Width == 0 {
			size = head.Lab
		}
		return strings.Join(append([]string{path.Base(s.Source().Name()), size, fmt.Sprint("seed ", setup.Seed)}, setup.Summary()...), ", ")
	case *scene.Maze:
		return strings.TrimSuffix("maze, "+s.Map, ", ")
	case *scene.Mesh:
		return "mesh, " + path.Base(s.Mesh)
	default:
		return head.Lab
	}
}

// ListSaved picks the saved scenes from a storage's keys, the latest first.
func ListSaved(keys []string) (list []Saved) {
	for _, key := range keys {
		if parts := strings.SplitN(key, "/", 4); len(parts) == 4 && parts[0] == savedPrefix {
			millis, _ := strconv.ParseInt(parts[1], 10, 64)
			list = append(list, Saved{key, parts[3], time.UnixMilli(millis)})
		}
	}
	sort.SliceStable(list, func(a, b int) bool { return list[a].At.After(list[b].At) })
	return list
}
