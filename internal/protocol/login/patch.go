package login

import (
	"fmt"
	"time"

	"acdream/internal/protocol/msg"
)

// versions returns what to tell the server of our data files.
func (s *Session) versions() ([]msg.Iterations, error) {
	if s.config.Overlay == nil {
		return s.config.Dats, nil
	}
	return s.config.Overlay.Versions()
}

// checkDats takes a message of the dat check, and of any download that it leads to.
func (s *Session) checkDats(now time.Time, m msg.Message) {
	var err error
	switch m := m.(type) {
	case *msg.DDDInterrogation:
		var versions []msg.Iterations
		if versions, err = s.versions(); err == nil {
			s.request(now, &msg.DDDResponse{Language: english, Dats: versions})
		}
	case *msg.DDDBegin:
		if s.config.Overlay == nil {
			s.fail(now, failure{reason: "the server has newer data files, and acdream has nowhere to keep its patches"})
			return
		}
		s.advance(now, Patching)
		s.download, err = s.config.Overlay.Begin(m)
		s.followDownload(now)
	case *msg.DDDData:
		if s.download != nil {
			s.due = now.Add(stepTimeout)
			err = s.download.Take(m)
		}
	case *msg.DDDEnd:
		s.datsAccepted = true
		s.download = nil
		if s.config.Overlay != nil {
			s.config.Overlay.Show()
		}
	}
	if err != nil {
		s.fail(now, failure{reason: "the server's patches cannot be kept: " + err.Error()})
	}
}

// followDownload tells the progress and, as the server marks no end, ends it.
func (s *Session) followDownload(now time.Time) {
	if s.download == nil {
		return
	}
	done, total := s.download.Progress()
	percent := 100
	if done < total {
		percent = 100 * done / total
	}
	// A status for every record would flood a bot.
	if percent != s.status.PatchPercent || s.status.Reason == "" {
		s.status.PatchPercent = percent
		s.status.Reason = fmt.Sprintf("downloading the server's patches: %d of %d records", done, total)
		s.due = now.Add(stepTimeout)
	}
	if done == total {
		s.download = nil
		s.request(now, &msg.DDDFinished{})
	}
}

// withPatchAdvice explains a boot during the dat check, which our own patches may have caused.
func (s *Session) withPatchAdvice(f failure, m msg.Message) failure {
	if _, boot := m.(*msg.AccountBoot); boot && s.list != nil && !s.datsAccepted && s.config.Overlay != nil && s.config.Overlay.Used() {
		f.reason += ". If it has gone back to older data files, delete its patches: " + s.config.Overlay.Path()
	}
	return f
}
