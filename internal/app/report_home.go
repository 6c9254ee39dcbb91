package app

import "tickmarch/sim"

// HomeReport is home's works and its people's requests.
type HomeReport struct {
	GranarySacks int                   `json:"granary_sacks"`
	GranaryRoom  int                   `json:"granary_room"`
	Works        map[string]WorkReport `json:"works"`    // by the word that build takes
	Requests     []RequestReport       `json:"requests"` // in the order by which grant names them
}

// WorkReport is how far a work has come.
type WorkReport struct {
	Level   int    `json:"level"`
	ReadyOn uint64 `json:"ready_on"` // the day on which the next level is finished, or 0 if none is under way
}

// RequestReport is a request that stands.
type RequestReport struct {
	Asker   string `json:"asker"`
	Asks    string `json:"asks"`
	LastDay uint64 `json:"last_day"`
}

func describeHome(w *sim.Reader) HomeReport {
	r := HomeReport{
		GranarySacks: w.Campaign().GranarySacks, GranaryRoom: w.Home().Room,
		Works: map[string]WorkReport{}, Requests: []RequestReport{},
	}
	for _, work := range w.AppendWorks(nil) {
		report := WorkReport{Level: work.Level}
		if work.Due != 0 {
			report.ReadyOn = work.Due.Day()
		}
		r.Works[work.Kind.String()] = report
	}
	for _, q := range w.AppendRequests(nil) {
		r.Requests = append(r.Requests, RequestReport{q.Asker.Row().Name, q.Title, (q.Before - 1).Day()})
	}
	return r
}
