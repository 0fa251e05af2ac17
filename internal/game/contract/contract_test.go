package contract_test

import (
	"math"
	"testing"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func TestAContractIsDescribedCountedAndAbandoned(t *testing.T) {
	r := gametest.Playing()
	rats := msg.Contract{ID: 7, Stage: msg.StageCounting + 3, SecondsLeft: 60, SecondsToRepeat: math.NaN()}
	r.Hear(&msg.Contracts{Contracts: map[uint32]msg.Contract{7: rats}})
	r.SetTables(&tables.Tables{Contracts: map[uint32]dat.Contract{7: {Name: "Rats", Progress: "%d/10 rats, 100%s"}}}, nil)
	want := play.Contract{Number: 7, Name: "Rats", Stage: play.ContractUnderWay, Count: 3, Progress: "3/10 rats, 100%s", EndsUnix: r.Now.Unix() + 60}
	if got := r.Views().Contracts.All[0]; got != want {
		t.Errorf("got %+v", got)
	}
	result := r.Try(play.AbandonContract{Contract: 7, Sure: true})
	r.Hear(&msg.ContractUpdate{Contract: rats, Delete: true}, &msg.Pong{})
	if !result.Done() || len(r.Views().Contracts.All) != 0 {
		t.Errorf("it ended as %v, with %+v", result, r.Views().Contracts)
	}
}
