// Package scene is the one way in to every lab. A scene says everything about a piece of work, and files are
// the inputs that it names. The page, its workers, permalinks and scripts all run the same scenes.
package scene

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// A Scene is the settings of one lab. As JSON it is an object whose field "lab" says which.
type Scene interface {
	// Check reports what Run would refuse, without the work of running.
	Check(files Finder) error
	// Run returns the lab's result.
	Run(files Finder) (any, error)
	// Export returns the result as a file of some format.
	Export(files Finder, format string, options ExportOptions) ([]byte, error)
	head() *Head
}

// Head is the part that all scenes have.
type Head struct {
	Lab string `json:"lab"`
	// Step is where on its timeline the page opens, paused. Without one it plays from the start.
	Step *int `json:"step,omitempty"`
	// Tick, if set, switches slow mode on, and says how far into the step it is.
	Tick   *int    `json:"tick,omitempty"`
	Lesson *Lesson `json:"lesson,omitempty"`
}

// End is the Step or Tick that stands for the last one.
const End = -1

func (h *Head) head() *Head { return h }

// HeadOf returns the common part of a scene.
func HeadOf(s Scene) *Head { return s.head() }

// ExportOptions are the settings of an export. Zero values mean the defaults.
type ExportOptions struct {
	// Scale may be a fraction, as long as a tile keeps a whole number of pixels.
	Scale float64 `json:"scale"`
	// Seeds, if set, asks for a zip with the finished pictures of that many seeds, from the scene's own on.
	Seeds int `json:"seeds"`
}

// labs makes each lab's default scene. Links leave defaults out, so a released default never changes.
var labs = map[string]func() Scene{
	"city":        func() Scene { return NewCity() },
	"compare":     func() Scene { return NewCompare() },
	"experiment":  func() Scene { return NewExperiment() },
	"hierarchy":   func() Scene { return NewHierarchy() },
	"maze":        func() Scene { return NewMaze() },
	"mesh":        func() Scene { return NewMesh() },
	"metaballs":   func() Scene { return NewMetaballs() },
	"overlapping": func() Scene { return NewOverlapping() },
	"seating":     func() Scene { return NewSeating() },
	"sonnet":      func() Scene { return NewSonnet() },
	"tiled":       func() Scene { return NewTiled() },
}

// Parse reads a scene from JSON and fills in the defaults.
func Parse(data []byte) (Scene, error) {
	if err := checkBulk(data); err != nil {
		return nil, err
	}
	return parseOneOf(data, slices.Sorted(maps.Keys(labs)))
}

func parseOneOf(data []byte, allowed []string) (Scene, error) {
	var head struct{ Lab string }
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, explain(err)
	}
	if err := oneOf("lab", head.Lab, allowed); err != nil {
		return nil, err
	}
	s := labs[head.Lab]()
	if err := Decode(data, s); err != nil {
		return nil, err
	}
	return s, checkHead(s)
}

func checkHead(s Scene) error {
	h := s.head()
	for _, field := range []struct {
		name  string
		value *int
	}{{"step", h.Step}, {"tick", h.Tick}} {
		if field.value != nil && *field.value < End {
			return fmt.Errorf("%s: %d is out of range; use 0 or more, or -1 for the end", field.name, *field.value)
		}
	}
	if _, hasTicks := s.(interface{ hasTicks() }); h.Tick != nil && !hasTicks {
		return errors.New("tick: this lab has no slow motion")
	}
	if h.Lesson == nil {
		return nil
	}
	return cmp.Or(h.Lesson.check(), h.Lesson.settleStart(s))
}

// Decode reads JSON into a struct. Its errors name the field at fault, and an unknown field is one.
func Decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return explain(err)
	}
	return nil
}

// Marshal writes a scene as JSON, without the fields that have their default.
func Marshal(s Scene) []byte {
	fields, defaults := fieldsOf(s), fieldsOf(labs[s.head().Lab]())
	maps.DeleteFunc(fields, func(name string, value json.RawMessage) bool {
		return name != "lab" && bytes.Equal(value, defaults[name])
	})
	return mustMarshal(fields)
}

// Clone returns a copy of a scene to edit. It shares maps and slices, so replace those and do not change them.
func Clone(s Scene) Scene {
	clone := reflect.New(reflect.TypeOf(s).Elem())
	clone.Elem().Set(reflect.ValueOf(s).Elem())
	return clone.Interface().(Scene)
}

func fieldsOf(s Scene) (fields map[string]json.RawMessage) {
	_ = json.Unmarshal(mustMarshal(s), &fields) // a struct is always an object
	return fields
}

// mustMarshal is for values that came from JSON or passed Check, and so hold nothing that JSON cannot.
func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func explain(err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the scene is not valid JSON: %w, at byte %d", err, syntax.Offset)
	}
	if _, ok := errors.AsType[base64.CorruptInputError](err); ok { // only one field has bytes
		return fmt.Errorf("met: %w", err)
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	// The path also names embedded structs, which alone start with a capital.
	path := slices.DeleteFunc(strings.Split(mismatch.Field, "."), func(name string) bool { return name < "a" })
	if len(path) == 0 {
		path = []string{strings.ToLower(mismatch.Field)}
	}
	wanted := map[reflect.Kind]string{
		reflect.Bool: "true or false", reflect.Int: "a whole number", reflect.Int64: "a whole number", reflect.Float64: "a finite number",
		reflect.String: "text", reflect.Slice: "a list", reflect.Array: "a list", reflect.Map: "an object", reflect.Struct: "an object",
	}[mismatch.Type.Kind()]
	if path[0] == "" {
		return fmt.Errorf("expected %s, not %s", wanted, mismatch.Value)
	}
	return fmt.Errorf("%s: expected %s, not %s", strings.Join(path, "."), wanted, mismatch.Value)
}

func oneOf[T ~string](field string, value T, allowed []T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("%s: %.80q is unknown; use one of %s", field, value, strings.ReplaceAll(strings.Trim(fmt.Sprintf("%q", allowed), "[]"), `" "`, `", "`))
}
