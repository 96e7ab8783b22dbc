package lod

import (
	"slices"

	"github.com/collapselab/collapselab/core/mesh"
)

// A refit pairs places twice, and after each search moves the points in some sweeps. Each point also has a weak spring
// to where it began, or it would drift in directions that no sample minds. Overshooting speeds the sweeps up.
const searches, sweeps, spring, overshoot = 2, 4, 0.01, 1.5

// Samples returns how many each way are enough to judge each vertex of a level.
func Samples(level *mesh.Mesh) int { return min(max(4*level.Triangles(), 8000), 750_000) }

type refit struct {
	*Recording
	recorded, level *mesh.Mesh
	// The corners of point p are fans[starts[p]:starts[p+1]].
	starts, fans []int32
	pulls        []quadric
	progress     Progress
}

// Finished returns a step's level. The quadric method's is refitted: its points move to where it is nearest
// to the original, by least squares. The classic methods' levels stay as they made them.
func (r *Recording) Finished(step int, progress Progress) *mesh.Mesh {
	recorded := r.Level(step)
	if r.Method != "quadric" || step == 0 {
		return recorded
	}
	level := *recorded
	level.Positions = slices.Clone(recorded.Positions)
	f := refit{Recording: r, recorded: recorded, level: &level, pulls: make([]quadric, len(level.Positions)), progress: progress}
	f.findFans()
	for range searches {
		pairs := r.pairs(&level, Samples(&level), progress)
		clear(f.pulls)
		for i := range pairs {
			progress.at(i, len(pairs), 0, 0)
			r.spread(&pairs[i], &level, func(p uint32, share float64) { f.pulls[p].addPlane(pairs[i].Normal, share) })
		}
		for range sweeps {
			f.sweep(pairs)
		}
	}
	return &level
}

func (f *refit) findFans() {
	f.starts, f.fans = make([]int32, len(f.level.Positions)+2), make([]int32, len(f.level.Indices))
	for _, v := range f.level.Indices {
		f.starts[f.Points[v]+2]++
	}
	for p := range f.starts[1:] {
		f.starts[p+1] += f.starts[p]
	}
	for i, v := range f.level.Indices {
		f.fans[f.starts[f.Points[v]+1]] = int32(i)
		f.starts[f.Points[v]+1]++
	}
}

// sweep moves each point towards the original, if that leaves its faces as they lay.
// One that is pinned stays, and so does one on an outline, where the model may have to meet another.
func (f *refit) sweep(pairs []pair) {
	for i := range pairs {
		f.progress.at(i, len(pairs), 0, 0)
		pull := pairs[i].Normal.Times(pairs[i].Normal.Dot(pairs[i].gap(f.level)))
		f.spread(&pairs[i], f.level, func(p uint32, share float64) { f.pulls[p].pull = f.pulls[p].pull.Add(pull.Times(share)) })
	}
	for p, q := range f.pulls {
		f.progress.at(p, len(f.pulls), 0, 0)
		from, fan := mesh.VecOf(f.level.Positions[p]), f.fans[f.starts[p]:f.starts[p+1]]
		f.pulls[p].pull = vec{}
		q.tether(mesh.VecOf(f.recorded.Positions[p]).Sub(from), spring)
		shift, value := least(&q, &quadric{})
		to := from.Add(shift.Times(overshoot)).Rounded()
		if finite(value) && (f.Holds[p] == Free || f.Holds[p] == Seam) && !slices.ContainsFunc(fan, func(corner int32) bool { return f.flips(corner, from, to) }) {
			for _, corner := range fan {
				f.level.Positions[f.level.Indices[corner]] = to.Floats()
			}
		}
	}
}

func (f *refit) flips(corner int32, from, to vec) bool {
	t, slot := corner/3, corner%3
	b, c := mesh.VecOf(f.level.Positions[f.level.Indices[3*t+after(slot)]]), mesh.VecOf(f.level.Positions[f.level.Indices[3*t+before(slot)]])
	was, is := mesh.Normal(from, b, c), mesh.Normal(to, b, c)
	return was != (vec{}) && !upright(was.Square(), is.Square(), was.Dot(is), c.Sub(b).Square()+to.Sub(b).Square()) ||
		is.Dot(mesh.Normal(f.recorded.Corners(int(t)))) < 0 || is.Dot(mesh.Normal(f.Corners(int(t)))) < 0
}
