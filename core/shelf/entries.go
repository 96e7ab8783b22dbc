package shelf

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/format/guests"
	"github.com/collapselab/collapselab/core/format/movingai"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/samples"
	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/format/tileset"
	"github.com/collapselab/collapselab/core/format/tmx"
	"github.com/collapselab/collapselab/core/format/xmltree"
	"github.com/collapselab/collapselab/core/scene"
)

// entriesOf lists the scenes of the most telling kind of file present: saved scenes, lists of presets,
// tilesets, models, routes, or else bare images and maps. It reports whether they are described by a file, and not bare.
func entriesOf(files scene.Files, shown scene.Scene) (entries []Entry, described bool, err error) {
	var saved, presets, tilesets, models, routes, mazes, bare []Entry
	var damage, nested error
	for _, name := range slices.Sorted(maps.Keys(files)) {
		var err error
		switch ending := extension(name); {
		case ending == ".json":
			saved, err = appendSaved(saved, name, files[name])
		case ending == ".xml":
			presets, tilesets, err = appendXML(presets, tilesets, name, files[name])
		case ending == tmx.Extension:
			s := scene.NewTiled()
			s.Tileset = name
			tilesets = append(tilesets, fixed(name, s))
		case ending == tmx.SetExtension:
			err = errors.New("a Tiled tileset has no rules of its own; open it together with a map (.tmx) that uses it, and its image")
		case ending == ".zip":
			nested = fmt.Errorf("%s: a zip within a zip is not opened; unpack the outer one first", name)
		case slices.Contains(picture.Extensions, ending):
			bare = append(bare, usesOfImage(name, shown)...)
		case slices.Contains(scene.MeshExtensions, ending):
			s := scene.NewMesh()
			s.Mesh = name
			models = append(models, fixed(name, s))
		case ending == movingai.ScenarioExtension:
			routes = append(routes, scenario(name, files))
		case ending == movingai.MapExtension:
			if _, hasRoutes := files.Find(name + movingai.ScenarioExtension); !hasRoutes {
				mazes = append(mazes, fixed(name, mazeScene(name)))
			}
		case slices.Contains(textmap.Extensions, ending):
			var entry Entry
			if entry, err = useOfText(name, files[name], shown); err == nil {
				bare = append(bare, entry)
			}
		}
		if err != nil && damage == nil {
			damage = fmt.Errorf("%s: %w", name, err)
		}
	}
	for _, entries := range [][]Entry{saved, presets, tilesets, models} {
		if len(entries) > 0 {
			return entries, true, nil
		}
	}
	if len(routes) > 0 {
		return append(routes, mazes...), true, nil
	}
	bare = append(mazes, bare...)
	// The images beside a damaged tileset are not samples.
	if damage != nil || len(bare) == 0 {
		return nil, false, cmp.Or(damage, nested, ErrNothing)
	}
	return bare, false, nil
}

func fixed(name string, s scene.Scene) Entry {
	return Entry{path.Base(name), func(scene.Files) scene.Document { return scene.Document{Scene: s} }}
}

// useOfText takes a text for a map, unless the lab on show has a use of its own for one.
func useOfText(name string, data []byte, shown scene.Scene) (Entry, error) {
	switch s := shown.(type) {
	case *scene.Sonnet:
		poem := scene.NewSonnet()
		poem.Text, poem.Form = name, s.Form
		return fixed(name, poem), nil
	case *scene.Seating:
		list, err := guests.Read(data)
		if err != nil {
			return Entry{}, err
		}
		wedding := scene.NewSeating()
		wedding.Wedding = scene.Wedding(s.Plan().WithGuests(list.Names()))
		return fixed(name, wedding), nil
	default:
		return fixed(name, exampleScene(name)), nil
	}
}

func usesOfImage(name string, shown scene.Scene) []Entry {
	uses := []Entry{fixed(name+", as pixels", sampleScene(name)), fixed(name+", as a map of tiles", exampleScene(name)), fixed(name+", as a maze", mazeScene(name))}
	switch s := shown.(type) {
	case *scene.Maze:
		slices.Reverse(uses)
	case *scene.Tiled:
		if s.Example != "" {
			slices.Reverse(uses[:2])
		}
	}
	return uses
}

func mazeScene(name string) *scene.Maze {
	s := scene.NewMaze()
	s.Map = name
	return s
}

// scenario shows its longest route, on a map that came with it if there is one.
func scenario(name string, opened scene.Files) Entry {
	return Entry{path.Base(name), func(files scene.Files) scene.Document {
		s := mazeScene(cmp.Or(mapFor(name, opened), mapFor(name, files), strings.TrimSuffix(name, path.Ext(name))))
		routes, _ := movingai.ReadScenario(opened[name]) // opening it reports any fault
		for i, route := range routes {
			if route.Optimal > routes[s.Route].Optimal {
				s.Route = i
			}
		}
		s.Scenario = name
		return scene.Document{Scene: s}
	}}
}

// mapFor returns the map whose name starts a scenario's, as in "a.map.scen" and "a-even-1.scen", or else any.
func mapFor(scenario string, files scene.Files) (best string) {
	longest := -1
	for _, name := range slices.Sorted(maps.Keys(files)) {
		stem := strings.ToLower(strings.TrimSuffix(path.Base(name), path.Ext(name)))
		if !strings.HasPrefix(strings.ToLower(path.Base(scenario)), stem) {
			stem = ""
		}
		if extension(name) == movingai.MapExtension && len(stem) > longest {
			best, longest = name, len(stem)
		}
	}
	return best
}

func sampleScene(name string) scene.Scene {
	s := scene.NewOverlapping()
	s.Sample, s.Width = name, 64
	return s
}

func exampleScene(name string) scene.Scene {
	s := scene.NewTiled()
	s.Example, s.Width, s.Height = name, 40, 30
	return s
}

func appendSaved(entries []Entry, name string, data []byte) ([]Entry, error) {
	d, err := scene.Load(data)
	if err != nil {
		return entries, err
	}
	return append(entries, Entry{path.Base(name), func(scene.Files) scene.Document { return d }}), nil
}

func appendXML(presets, tilesets []Entry, name string, data []byte) (_, _ []Entry, err error) {
	root, err := xmltree.Parse(data)
	switch {
	case err != nil:
	case root.Name == tileset.Root:
		s := scene.NewTiled()
		s.Tileset = name
		tilesets = append(tilesets, fixed(name, s))
	case root.Name == samples.Root:
		var jobs []samples.Job
		jobs, err = samples.Read(data)
		for _, job := range jobs {
			presets = append(presets, preset(path.Dir(name), job))
		}
	default:
		err = root.Errorf("expected a tileset's <%s> or a list of <%s>, not <%s>", tileset.Root, samples.Root, root.Name)
	}
	return presets, tilesets, err
}

func preset(folder string, job samples.Job) Entry {
	title := fmt.Sprintf("%s, N %d, %d × %d pixels", job.Name, job.N, job.Width, job.Height)
	if job.Tiled {
		title = fmt.Sprintf("%s, %d × %d tiles", strings.TrimSpace(job.Name+" "+job.Subset), job.Width, job.Height)
	}
	return Entry{title, func(files scene.Files) scene.Document {
		var s scene.Collapse
		if job.Tiled {
			tiled := scene.NewTiled()
			tiled.Tileset, tiled.Subset = locate(files, path.Join(folder, "tilesets", job.Name+".xml")), job.Subset
			s = tiled
		} else {
			overlapping := scene.NewOverlapping()
			overlapping.Patterns = scene.Patterns{
				Sample: locate(files, path.Join(folder, "samples", job.Name+".png")),
				N:      job.N, Symmetry: job.Symmetry, PeriodicInput: job.PeriodicInput, Ground: job.Ground,
			}
			s = overlapping
		}
		solver := s.Setup()
		solver.Width, solver.Height, solver.Periodic, solver.Heuristic = job.Width, job.Height, job.Periodic, job.Heuristic
		if job.Seed >= 0 {
			solver.Seed = int64(job.Seed)
		}
		return scene.Document{Scene: s}
	}}
}

// locate returns the usual place of a file, unless it is only to be found in another folder.
func locate(files scene.Files, usual string) string {
	if _, found := files.Find(usual); !found {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if strings.EqualFold(path.Base(name), path.Base(usual)) {
				return name
			}
		}
	}
	return usual
}
