"""Slips, stored orders, gifts and deals, as their players meet them."""

from host import HostTest, letter_to, text_of


class Slips(HostTest):
    def test_the_top_of_a_reply_counts_what_was_read_otherwise(self):
        self.begin()
        reply = self.accepted("Alpha", "Attack Beta", "D Runner 1,000 0 0 0 0", "Produce 1 CAP", "H Mix 0.333 1 1 1")
        self.assertIn("TAKE CARE: 2 commands may not do what you meant", reply.split("Commands Protocol")[0])
        self.assertNotIn("TAKE CARE", self.host.order("Alpha", "War Beta", "Attack Nobody"))

    def test_a_command_that_is_left_out_is_named(self):
        self.begin()
        for text in ("> P 1 MAT\nP 1 CAP\n#end", "> P 1 MAT", "P 1 CAP\n--\nP 1 MAT\n#end", "P 1 CAP\n#end\n\nP 1 MAT"):
            letter, = self.host.write("alpha@example.org", f"#order demo alphapass\n{text}")
            self.assertRegex(text_of(letter), r"(?s)NOT run.*: P 1 MAT\n", text)
            self.assertEqual(self.planet(1)["production"], "CAP")
        for text in ("P 1 CAP\n#end\nA Player", "P 1 CAP\n--\nJ Smith", "P 1 CAP\n\n> P 1 MAT\n> Okay"):
            letter, = self.host.write("alpha@example.org", f"#order demo alphapass\n{text}")
            self.assertNotIn("NOT run", text_of(letter), text)

    def test_a_line_that_belongs_at_the_top_is_named(self):
        self.begin()
        for line, told in (("#check", '"#check" was taken for a comment'), ("#Finished", '"#Finished" was taken'),
                           ("turn 14", "PRESENT turn"), ("For turn 14:", "PRESENT turn"), ("#turn 3", "PRESENT turn")):
            self.assertIn(told, self.host.order("Alpha", line, "P 1 CAP"))
        self.assertNotIn("TAKE CARE", self.host.order("Alpha", "#check fuel", "#finish", "#turn 0", turn=0))
        letter, = self.host.write("alpha@example.org", "#order demo alphapass\n#end\n#finish demo alphapass")
        self.assertNotIn("beginning with", text_of(letter))

    def test_q_says_that_stored_orders_are_gone(self):
        self.begin()
        self.accepted("Alpha", "P 1 CAP", turn=2)
        self.assertRegex(self.host.order("Alpha", "Q demo Alpha alphapass", "C"), "(?s)for good.*No orders are stored")


class StoredOrders(HostTest):
    def setUp(self):
        super().setUp()
        self.world.add_group("Alpha", "Drone", 5, 1)
        self.begin()

    def test_it_is_checked_on_arrival_and_nothing_is_done(self):
        before = self.host.state()
        letter, = self.host.write("alpha@example.org", "\n".join((
            "#order demo alphapass turn 2", "P 999 CAP", "P 4 CAP", "K 1", "O PACK LHA", "O PASS", "Z L", "F",
            "#finish")))
        reply = text_of(letter)
        self.assertIn("stored for turn 2, with mistakes", letter["Subject"])
        self.assertIn("1 of its 8 commands will fail", reply)
        self.assertIn("> P 999 CAP\nError: there is no planet 999", reply)
        self.assertIn("> P 4 CAP\nWarning: planet 4 is not yours", reply)
        self.assertNotIn("marked as finished", reply)
        after = self.host.state()
        self.assertEqual(len(after["orders"]), 1)
        self.assertEqual({**after, "orders": []}, before)

    def test_only_group_numbers_draw_the_warning(self):
        self.accepted("Alpha", "J 1 Guard")
        self.assertIn("numbered anew in every\nturn", self.host.order("Alpha", "S 1 4", turn=2))
        self.assertNotIn("numbered anew", self.host.order("Alpha", "S Guard 4", "P 1 CAP", turn=2))

    def test_it_may_use_the_names_of_an_earlier_one(self):
        self.accepted("Alpha", "D Hauler 2 0 0 0 1", "N 1 Home", "J 1 Guard", turn=3)
        self.accepted("Alpha", "P Home Hauler", "S Guard 4", turn=4)
        self.assertIn("Error: there is no product", self.host.order("Alpha", "P 1 Hauler", turn=2))
        self.assertIn("Error: there is no product", self.host.order("Alpha", "P 1 Hauler"))

    def test_or_a_name_that_an_earlier_one_frees(self):
        self.accepted("Alpha", "H Navy 1 1 0 0", "P 1 Navy")
        self.accepted("Alpha", "P 1 CAP", "H Navy", turn=1)
        self.accepted("Alpha", "H Navy 1 0 0 1", turn=2)

    def test_a_stored_c_is_answered_on_arrival_alone(self):
        self.accepted("Alpha", "P 1 MAT", turn=2)
        self.assertIn("Stored for turn 2:", self.host.order("Alpha", "C", turn=1))
        self.assertNotIn("Stored for", text_of(letter_to("alpha@example.org", self.host.turn(), "order in")))

    def test_a_second_one_says_that_the_first_still_runs(self):
        self.assertNotIn("REPLACES", self.host.order("Alpha", "P 1 CAP", "K 1", turn=2))
        self.assertIn("the 2 commands stored for turn 2 before still run", self.host.order("Alpha", "P 1 MAT", turn=2))

    def test_c_lists_what_waits(self):
        self.assertIn("No orders are stored", self.host.order("Alpha", "C"))
        self.host.order("Alpha", "P 1 MAT", "Q demo Alpha alphapass", turn=3)
        self.host.order("Alpha", "P 1 CAP", turn=1)
        self.host.order("Beta", "N 2 Secret", turn=1)
        reply = self.host.order("Alpha", "C")
        self.assertIn("Stored for turn 1:\n> P 1 CAP\n\nStored for turn 3:\n> P 1 MAT\n> Q demo Alpha *", reply)
        self.assertNotRegex(reply, "Secret|alphapass")
        self.turns()
        checked, = self.host.write("alpha@example.org", "#check demo alphapass\nC")
        self.assertIn("turn 3:", text_of(checked))
        self.assertNotIn("P 1 CAP", text_of(checked))
        self.assertIn("No orders are stored", self.host.order("Alpha", "C 3", "C 3", "C"))
        self.accepted("Alpha", "P 1 CAP", turn=3)

    def test_a_long_listing_says_what_it_leaves_out(self):
        self.host.order("Alpha", *["P 1 CAP"] * 5002, turn=1)
        self.assertIn("> P 1 CAP\n... and 2 more.\n", self.host.order("Alpha", "C"))


class Gifts(HostTest):
    def setUp(self):
        super().setUp()
        self.world.add_group("Beta", "Battleship", 100, 2)

    def test_a_check_does_not_tell_who_refuses_them(self):
        self.begin()
        self.accepted("Alpha", "O GIFTS NO")
        checked, = self.host.write("beta@example.org", "#check demo betapass\nG 1 Alpha 1")
        self.assertIn("Okay: you gave 1 Battleship to Alpha", text_of(checked))
        self.assertIn("Error: Alpha accepts no gifts", self.host.order("Beta", "G 1 Alpha 1"))

    def test_a_new_player_starts_without_the_options(self):
        self.begin()
        self.accepted("Alpha", "O GIFTS NO", "O PROTOCOLS OWN")
        self.assertTrue(self.race("Alpha")["own_protocols"])
        self.host.admin("handover", "demo", "Alpha", "new@example.org")
        self.assertFalse({"refuses_gifts", "own_protocols"} & set(self.race("Alpha")))
        self.assertIn("sound", self.host.admin("verify", "demo"))

    def test_upkeep_begins_after_a_warning(self):
        """100 ships of mass 90 cost 18,000 doubloons a turn, and 1000 people pay 500."""
        self.world.data["ruleset"] = "merchant"
        self.world.race("Alpha").update(pack="ZIP", peace=["Beta"])
        self.begin()
        self.accepted("Beta", "G 1 Alpha")
        cover = text_of(letter_to("alpha@example.org", self.host.turn()))
        self.assertIn("Gift: in turn 0, Beta gave you 100 Battleship", cover)
        self.assertIn("they cost you 18000.00 doubloons a turn from turn 2 on", cover)
        self.assertEqual((self.race("Alpha")["doubloons"], self.race("Beta")["doubloons"]), (500, -17500))
        self.assertEqual(self.groups("Alpha", "ships"), [(100,)])
        self.turns()
        self.assertEqual((self.race("Alpha")["doubloons"], self.race("Beta")["doubloons"]), (-17000, -17000))


class Deals(HostTest):
    def setUp(self):
        super().setUp()
        self.world.data["ruleset"] = "merchant"
        self.world.race("Alpha").update(peace=["Beta"], points=1)
        self.world.race("Beta").update(peace=["Alpha"], doubloons=5)
        self.world.planet(1)["capital"] = 9.8392

    def deal(self, amount):
        self.begin()
        replies = (self.accepted("Alpha", f"= Beta 1 {amount} CAP FOR 5 DOUBLOONS")
                   + self.accepted("Beta", f"= Alpha 2 5 DOUBLOONS FOR {amount} CAP"))
        self.turns()
        return replies

    def test_the_stock_that_a_report_shows_can_be_given(self):
        self.assertNotIn("will fail", self.deal(9.84))
        self.assertEqual(self.planet(1)["capital"], 0)
        self.assertAlmostEqual(self.planet(2)["capital"], 9.8392, places=9)

    def test_more_than_that_cannot(self):
        self.assertIn("it will fail with only the 9.84 CAP", self.deal(9.85))
        self.assertEqual(self.planet(2)["capital"], 0)

    def test_the_answer_tells_of_missing_means(self):
        self.world.race("Alpha")["points"] = self.world.race("Beta")["doubloons"] = 0
        replies = self.deal(9.84)
        self.assertIn("for want of trade points: it takes 1, and you have 0", replies)
        self.assertIn("with only the 0.00 DOUBLOONS", replies)
        self.assertEqual(self.planet(2)["capital"], 0)

    def test_it_can_be_sold_too(self):
        self.begin()
        self.accepted("Alpha", "E 1 CAP 9.84")
        self.turns()
        self.assertEqual(self.race("Alpha")["ledger"][0]["verdict"], "Done")
