"""The viewer as galaxy-web sends it."""

from served import ServedTest


class ServedViewerTest(ServedTest):
    def test_it_shows_the_present_position(self):
        self.world.add_group("Alpha", "Freighter", 5, 1)
        self.begin()
        self.accepted("Alpha", "B 1 2")
        self.serve()
        self.play()
        self.walk_through_tabs()
        self.compare_position()
