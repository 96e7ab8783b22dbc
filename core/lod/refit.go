package lod

import "github.com/collapselab/collapselab/core/mesh"

// A refit looks for the samples' nearest places twice, and after each search moves the points in some sweeps. Each point also
// has a weak spring to where it began, or it would drift in directions that no sample minds. Overshooting speeds the sweeps up.
const searches, sweeps, spring, overshoot = 2, 4, 0.01, 1.5

// Samples returns how many are enough to judge each vertex of a step's level.
func (r *Recording) Samples(step int) int { return min(max(8*r.Count(step), 20_000), 1_500_000) }

// Finished returns a step's level. The quadric method's is refitted: its points move to where the original
// is nearest, by least squares. The classic methods' levels stay as they made them.
func (r *Recording) Finished(step int, progress Progress) *mesh.Mesh {
	level := r.Level(step)
	if r.Method != "quadric" || step == 0 {
		return level
	}
	g := r.newGauge(step, level, r.Samples(step), progress)
	pulls := make([]quadric, len(g.at))
	for range searches {
		g.settle(progress)
		clear(pulls)
		for i := range g.samples {
			progress.at(i, len(g.samples), 0, 0)
			s := &g.samples[i]
			for k, share := range [...]float64{s.shares.X, s.shares.Y, s.shares.Z} {
				pulls[s.points[k]].addPlane(s.normal, share)
			}
		}
		for range sweeps {
			g.sweep(level, pulls, progress)
		}
	}
	for v := range level.Positions {
		level.Positions[v] = g.at[r.Points[v]].Floats()
	}
	return level
}

// sweep moves each point towards its samples, if that leaves its faces as they lie in the level.
// One that is pinned stays, and so does one on an outline, which has samples on one side only.
func (g *gauge) sweep(level *mesh.Mesh, pulls []quadric, progress Progress) {
	for i := range g.samples {
		progress.at(i, len(g.samples), 0, 0)
		s := &g.samples[i]
		pull := s.normal.Times(s.normal.Dot(g.gap(s)))
		for k, share := range [...]float64{s.shares.X, s.shares.Y, s.shares.Z} {
			q := &pulls[s.points[k]]
			q.pull = q.pull.Add(pull.Times(share))
		}
	}
	for p := range pulls {
		progress.at(p, len(pulls), 0, 0)
		q := pulls[p]
		pulls[p].pull = vec{}
		q.tether(mesh.VecOf(level.Positions[p]).Sub(g.at[p]), spring)
		shift, value := least(&q, &quadric{})
		if to := g.at[p].Add(shift.Times(overshoot)).Rounded(); finite(value) && (g.Holds[p] == Free || g.Holds[p] == Seam) && g.mayMove(level, uint32(p), to) {
			g.at[p] = to
		}
	}
}

func (g *gauge) mayMove(level *mesh.Mesh, p uint32, to vec) bool {
	for _, t := range g.fans[g.starts[p]:g.starts[p+1]] {
		points, slot := g.corners[3*t:][:3], int32(0)
		for points[slot] != p {
			slot++
		}
		b, c := g.at[points[after(slot)]], g.at[points[before(slot)]]
		if !upright(g.at[p], to, b, c, mesh.Normal(level.Corners(int(t)))) || mesh.Normal(to, b, c).Dot(mesh.Normal(g.Corners(int(t)))) < 0 {
			return false
		}
	}
	return true
}
