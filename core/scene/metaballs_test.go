package scene

import (
	"bytes"
	"encoding/xml"
	"image"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func metaballsOf(t *testing.T, fields string) *Metaballs {
	t.Helper()
	return parse(t, `{"lab":"metaballs",`+fields+`}`).(*Metaballs)
}

func TestTheDefaultMetaballsAreTheClassicScene(t *testing.T) {
	r := run(t, `{"lab":"metaballs"}`).(MetaballsResult)
	if r.Width != 320 || r.Height != 240 || len(r.Pixels) != 4*320*240 {
		t.Fatalf("%d bytes for %d by %d", len(r.Pixels), r.Width, r.Height)
	}
	for i := range 320 * 240 {
		energy, want := 0.0, []byte{0, 0, 0, 255}
		for _, b := range [][3]float64{{50, 50, 70}, {200, 50, 70}, {50, 130, 30}, {250, 200, 40}, {300, 100, 80}} {
			energy += b[2] / math.Hypot(float64(i%320)-b[0], float64(i/320)-b[1])
		}
		if energy > 3 {
			want[1] = 255
		}
		if got := r.Pixels[4*i:][:4]; math.Abs(energy-3) > 0.003 && !bytes.Equal(got, want) {
			t.Fatalf("(%d, %d) has energy %v and is %v", i%320, i/320, energy, got)
		}
	}
}

func TestMetaballsPastALimitAreRefusedWithTheCause(t *testing.T) {
	for _, c := range [][2]string{
		{`"width":1`, "width: 1 is out of range; use 2 to 4096"},
		{`"height":4097`, "height: 4097 is out of range"},
		{`"radius":0`, "radius: 0 is out of range"},
		{`"threshold":0`, "threshold: 0 is out of range"},
		{`"threshold":1e999`, "threshold: expected a finite number"},
		{`"count":4001`, "count: 4001 is out of range; use 0 to 4000"},
		{`"count":-1`, "count: -1 is out of range"},
		{`"seed":9007199254740992`, "seed: 9007199254740992 is out of range"},
		{`"grid":1`, "grid: 1 is out of range"},
		{`"view":"squares","grid":2,"width":1000`, "grid: cells of 2 pixels make more than the limit of 20000"},
		{`"kernel":"cubic"`, `kernel: "cubic" is unknown; use one of "inverse"`},
		{`"mode":"x"`, `mode: "x" is unknown`},
		{`"motion":"x"`, `motion: "x" is unknown`},
		{`"view":"x"`, `view: "x" is unknown`},
		{`"palette":"x"`, `palette: "x" is unknown`},
		{`"color":"red"`, `color: "red" is not a colour`},
		{`"background":"#12"`, `background: "#12" is not a colour`},
		{`"section":[0,0,2e6,0]`, "section: 2e+06 is out of range"},
		{`"ball":5`, "ball: 5 is out of range; use 0 to 4"},
		{`"ball":0,"balls":[]`, "ball: there are no balls to select"},
		{`"balls":[{},{"x":-2e6}]`, "balls[1].x: -2e+06 is out of range"},
		{`"balls":[{"power":100001}]`, "balls[0].power: 100001 is out of range"},
		{`"balls":[{"color":"blue"}]`, `balls[0].color: "blue" is not a colour`},
		{`"count":3,"balls":[{"color":"blue"}]`, `balls[0].color: "blue" is not a colour`},
		{`"balls":[{"y":1e999}]`, "y: expected a finite number"},
		{`"balls":[{"size":1}]`, `balls: unknown field "size"`},
		{`"balls":[{}` + strings.Repeat(",{}", MaxBalls) + `]`, "the number of balls: 4001 is out of range; use 0 to 4000"},
	} {
		s, err := Parse([]byte(`{"lab":"metaballs",` + c[0] + `}`))
		if err == nil {
			err = s.Check(nil)
		}
		if err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.60s: got %v, not %s", c[0], err, c[1])
		}
	}
}

// JSON cannot hold these, but the page edits scenes directly, and Marshal panics on one that Check let through.
func TestMetaballsThatAreNotFiniteAreRefusedWithTheCause(t *testing.T) {
	for _, value := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		for field, set := range map[string]func(*Metaballs){
			"radius":         func(s *Metaballs) { s.Radius = value },
			"threshold":      func(s *Metaballs) { s.Threshold = value },
			"section":        func(s *Metaballs) { s.Section = &[4]float64{3: value} },
			"balls[0].x":     func(s *Metaballs) { s.Balls[0].X = value },
			"balls[1].y":     func(s *Metaballs) { s.Balls[1].Y, s.Count = value, 3 },
			"balls[4].power": func(s *Metaballs) { s.Balls[4].Power = value },
		} {
			s := NewMetaballs()
			set(s)
			_, runErr := s.Run(nil)
			_, pngErr := s.Export(nil, "png", ExportOptions{})
			_, svgErr := s.Export(nil, "svg", ExportOptions{})
			for _, err := range []error{s.Check(nil), runErr, pngErr, svgErr} {
				if err == nil || !strings.HasPrefix(err.Error(), field+": ") {
					t.Errorf("%s of %v: got %v", field, value, err)
				}
			}
		}
	}
}

func TestMetaballsAtTheLimitsRun(t *testing.T) {
	for _, fields := range []string{
		`"width":2,"height":2,"count":4000,"motion":"fluid","step":2,"mode":"lit","antialias":true`,
		`"width":4096,"height":2,"radius":1,"threshold":0.001,"mode":"lit","balls":[{"power":1e5},{"x":1,"power":-1e5},{"x":1e6,"y":-1e6}]`,
		`"width":2,"height":4096,"radius":2000,"threshold":1e6,"view":"field","motion":"lava","step":-1`,
		`"width":9,"height":9,"balls":[],"motion":"fluid","step":-1`,
	} {
		s := metaballsOf(t, fields)
		if r, err := s.Run(nil); err != nil || len(r.(MetaballsResult).Pixels) != 4*s.Width*s.Height {
			t.Errorf("%s: %v", fields, err)
		}
	}
}

func TestGivenBallsTakeNothingFromTheDefaultOnes(t *testing.T) {
	got := metaballsOf(t, `"balls":[{"x":1},{"y":2,"power":0,"color":"#102030"}]`).Balls
	if !slices.Equal(got, Balls{{1, 0, 50, "#ffffff"}, {0, 2, 0, "#102030"}}) {
		t.Errorf("got %v", got)
	}
}

func TestLinksAndFilesKeepMetaballs(t *testing.T) {
	for _, fields := range []string{
		`"seed":1`,
		`"balls":[]`,
		`"count":1000,"seed":-9007199254740991,"motion":"fluid","step":90`,
		`"width":64,"height":48,"kernel":"finite","radius":7.25,"threshold":0.1,"mode":"lit","antialias":true,"color":"#123456","background":"#abcdef80",
		"palette":"ocean","view":"squares","grid":5,"interpolate":false,"section":[0,1.5,-2,3],"ball":0,"balls":[{"x":0.1,"power":0},{"y":-4,"power":-7,"color":"#010203"}]`,
	} {
		want := Document{Scene: metaballsOf(t, fields)}
		if got, err := Open(want.Link()); err != nil || !reflect.DeepEqual(got.Scene, want.Scene) {
			t.Errorf("the link of %s opens as %+v, %v", fields, got.Scene, err)
		}
		if got, err := Load(want.Save()); err != nil || !reflect.DeepEqual(got.Scene, want.Scene) {
			t.Errorf("the file of %s opens as %+v, %v", fields, got.Scene, err)
		}
	}
}

func TestMetaballsExportAtAScaleAndAsAnOutline(t *testing.T) {
	// The negative ball makes a hole.
	s := metaballsOf(t, `"width":60,"height":40,"balls":[{"x":30,"y":20,"power":45},{"x":33,"y":20,"power":-10}]`)
	data, err := s.Export(nil, "png", ExportOptions{Scale: 2.5})
	if err != nil {
		t.Fatal(err)
	}
	img, err := readImage("", data)
	if err != nil || img.Rect.Size() != image.Pt(150, 100) || img.NRGBAAt(55, 50).G != 255 || img.NRGBAAt(40, 50).G != 0 {
		t.Errorf("the outline is not scaled with the picture, %v", err)
	}
	if svg, err := s.Export(nil, "svg", ExportOptions{}); err != nil || xml.Unmarshal(svg, new(struct{})) != nil || bytes.Count(svg, []byte("Z")) != 2 {
		t.Errorf("got %s, %v", svg, err)
	}
	for _, scale := range []float64{100, 0.3, -1, math.NaN(), math.Inf(1)} {
		if _, err := s.Export(nil, "png", ExportOptions{Scale: scale}); err == nil || !strings.HasPrefix(err.Error(), "scale: ") {
			t.Errorf("a scale of %v: got %v", scale, err)
		}
	}
}
