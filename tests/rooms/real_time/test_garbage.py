import gc
import weakref

from playbench.rooms.server.process.garbage import LEAST_LITTER, GarbageCollector


class Cycle:
    def __init__(self):
        self.itself = self


def test_what_has_survived_a_collection_is_left_alone_until_much_has_ended():
    frozen_before, collector = gc.get_freeze_count(), GarbageCollector()
    with collector.running():
        cycle = Cycle()
        alive = weakref.ref(cycle)
        gc.collect()
        del cycle
        for _ in range(LEAST_LITTER + 1):
            collector.note_litter()
        collector.collect_if_due(in_use=2 * LEAST_LITTER)
        gc.collect()
        assert alive()
        collector.collect_if_due(in_use=0)
        assert not alive()
    if frozen_before:
        gc.freeze()
