package viewer

import (
	"testing"
	"time"

	"acdream/messages"
	"acdream/messages/play"
	"acdream/render/internal/gpu/gputest"
	"acdream/render/internal/store"
)

type iconRequests []messages.WantIcons

func (r *iconRequests) Send(_ messages.Address, m messages.Message) {
	*r = append(*r, m.(messages.WantIcons))
}

func TestIconsComeABatchAtATimeWithinTheUploadBudget(t *testing.T) {
	const wanted, budget = 150, 10 * iconBytes
	var sheet iconSheet
	var requests iconRequests
	device := gputest.New(t)
	if err := sheet.allocate(device); err != nil {
		t.Fatal(err)
	}
	asked, shown := 0, 0
	for frame := range 100 {
		before := device.Received
		sheet.upload(device, &requests, &store.Allowance{Deadline: time.Now().Add(time.Hour), Bytes: budget})
		if device.Received-before > budget || len(requests) > 1 {
			t.Fatalf("frame %d uploaded %d bytes, with %d requests out", frame, device.Received-before, len(requests))
		}
		sheet.Begin()
		shown = 0
		for n := range uint32(wanted) {
			if _, ok := sheet.Find(play.Icon{Image: n}); ok {
				shown++
			}
		}
		if frame%5 == 4 && len(requests) > 0 { // streaming is slower than a frame
			answer := messages.IconsLoaded{Icons: requests[0].Icons}
			for range answer.Icons {
				answer.Pixels = append(answer.Pixels, make([]byte, iconBytes))
			}
			asked += len(answer.Icons)
			requests = nil
			sheet.take(answer)
		}
	}
	if asked != wanted || shown != wanted || device.Received != wanted*iconBytes {
		t.Errorf("of %d icons, %d were asked for and %d show, for %d bytes", wanted, asked, shown, device.Received)
	}
}
