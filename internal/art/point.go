package art

// point is a place or a way in a picture: x is to the right, and y down.
type point struct{ x, y float32 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float32) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float32   { return p.x*q.x + p.y*q.y }
func (p point) length() float32       { return sqrt(p.dot(p)) }

func (p point) mix(to point, t float32) point { return point{lerp(p.x, to.x, t), lerp(p.y, to.y, t)} }

// fromLine is the distance to the nearest point between two others.
func (p point) fromLine(from, to point) float32 {
	way := to.minus(from)
	return p.minus(from.mix(to, clamp01(p.minus(from).dot(way)/(way.dot(way)+1e-9)))).length()
}

func abs(v float32) float32 { return max(v, -v) }
