package smoke

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
)

// junitSuites begins with its name, since store.JUnitMagic knows the file by that.
type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	counts
	Suites []junitSuite `xml:"testsuite"`
}

// junitSuite is the scenes of one level.
type junitSuite struct {
	Name string `xml:"name,attr"`
	counts
	Properties []junitProperty `xml:"properties>property"`
	Cases      []junitCase     `xml:"testcase"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	Class   string     `xml:"classname,attr"`
	Name    string     `xml:"name,attr"`
	Seconds float64    `xml:"time,attr"`
	Skipped *junitNote `xml:"skipped"`
	Failure *junitNote `xml:"failure"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

type counts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Skipped  int `xml:"skipped,attr"`
}

func count(results []Result) counts {
	n := counts{Tests: len(results)}
	for _, r := range results {
		if r.Skipped {
			n.Skipped++
		} else if !r.Passed {
			n.Failures++
		}
	}
	return n
}

func writeJUnit(out io.Writer, results []Result) error {
	all := junitSuites{Name: "tickmarch smoke", counts: count(results)}
	first := 0
	for i, r := range results {
		if i+1 == len(results) || results[i+1].Quality != r.Quality {
			all.Suites = append(all.Suites, suiteOf(results[first:i+1]))
			first = i + 1
		}
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%s%s\n", xml.Header, text)
	return err
}

func suiteOf(results []Result) junitSuite {
	suite := junitSuite{Name: "smoke." + string(results[0].Quality), counts: count(results)}
	suite.Properties = []junitProperty{{"commit", results[0].Commit}}
	for _, r := range results {
		if r.Device != "" {
			suite.Properties = []junitProperty{{"commit", r.Commit}, {"device", r.Device}, {"driver", r.Driver}}
		}
		c := junitCase{Class: suite.Name, Name: r.Scene, Seconds: r.Seconds}
		if r.Skipped {
			c.Skipped = &junitNote{Message: r.Reason}
		}
		var lines []string
		for _, failure := range r.Failures {
			lines = append(lines, fmt.Sprintf("%s: %v", r.Scene, failure))
		}
		if len(lines) > 0 {
			c.Failure = &junitNote{Message: lines[0], Text: strings.Join(lines, "\n")}
		}
		suite.Cases = append(suite.Cases, c)
	}
	return suite
}
