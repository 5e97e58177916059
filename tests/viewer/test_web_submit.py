"""Submitting from the served page: once, whatever happens to the request, and never to other ships."""

from submitting import SubmitTest


class DraftTest(SubmitTest):
    """Alpha has 5 Freighters, 3 Drones and 2 Fighters at Home."""

    def setUp(self):
        super().setUp()
        self.world.planet(1).update(name="Home", colonists=100)
        for name, ships in (("Freighter", 5), ("Drone", 3), ("Fighter", 2)):
            self.world.add_group("Alpha", name, ships, 1)
        self.begin()
        self.serve()
        self.play()

    def ships(self):
        return self.groups("Alpha", "type", "ships", "planet")


class SubmittingTest(DraftTest):
    def test_a_double_tap_submits_once_and_the_page_shows_what_the_server_did(self):
        browser = self.browser
        self.type_order("S 1 4 2\nO FOO\nC\nS 9 4")
        browser.wait_for_text("The server refuses it", "#draft .step:nth-child(2)")
        self.assertIn("The server accepts it", browser.text("#draft .step:nth-child(3)"))
        self.assertIn("No orders are stored", browser.text("#forecast"))
        self.tap("#submit")
        self.assertIn("would refuse 1 step", browser.text("#notice"))
        self.assertEqual(self.network.orders, [])

        browser.run("const yes = document.querySelector('#notice .grave'); window.pressTwice = () => {"
                    "yes.click(); yes.click()}")
        browser.next_page(lambda: browser.run("pressTwice()"))
        self.assertEqual([text for _, _, text in self.network.orders], ["S 1 #4 2\nO FOO\nC\n"])
        self.assertEqual(self.ships(), [("Freighter", 3, 1), ("Drone", 3, 1), ("Fighter", 2, 1), ("Freighter", 2, 4)])
        self.assertEqual(self.lines("#receipt .failed code"), ["O FOO", "S 9 4"])
        self.assertEqual((self.news(), self.lines("#draft .step")), ("2 steps failed", []))
        self.compare_position()
        self.assertEqual(self.server.all_mail(), [])

    def test_a_browser_that_stores_nothing_shows_the_receipt_before_the_new_position(self):
        self.browser.run("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }")
        self.type_order("K 1 1\nS 9 4")
        self.assertIn("This browser keeps no draft", self.browser.text())
        self.tap("#submit")
        self.browser.wait_for_text("1 step failed", "#receipt")
        self.tap_and_load("#reload")
        self.assertEqual((self.lines("#left-over, #draft .step"), self.ships()[0]), ([], ("Freighter", 4, 1)))

    def test_done_goes_with_the_draft_and_can_be_taken_back_without_it(self):
        def finished():
            return self.signed_in("Alpha").get("/play/demo/state").json["finished"]

        self.type_order("K 2 1")
        self.assertEqual(self.news(), "1 step not submitted")
        self.tap_and_load("#finish")
        self.assertEqual((self.news(), finished()), ("✓ You are done", True))
        self.type_order("K 2 1")
        self.tap("#unfinish")
        self.browser.wait_for_text("The turn waits for you again")
        self.assertEqual((finished(), self.steps(), self.ships()[1]), (False, [("done", "K 2 1")], ("Drone", 2, 1)))

    def test_an_order_whose_answer_is_lost_is_frozen_and_then_known_to_have_run(self):
        browser = self.browser
        self.type_order("K 1 1")
        self.network.fault = "deaf"
        self.tap("#submit")
        browser.wait_for_text("It is not known whether your order has run")
        browser.tab("Races")
        self.tap("#stance-Beta")
        self.assertIn("stays as it is", browser.text("#notice"))

        self.turns()
        browser.second_tab()
        browser.wait_for_text("It is not known whether your order has run")
        self.network.fault = None
        self.come_back()
        browser.wait_for_text("has run", "#receipt")
        self.assertEqual((self.lines("#left-over, #draft .step"), self.ships()[0]), ([], ("Freighter", 4, 1)))
        self.assertEqual(len(set(self.network.orders)), 1)

    def test_an_order_that_never_arrived_is_kept_through_a_sign_in_and_then_runs(self):
        browser = self.browser
        self.type_order("K 1 1")
        self.network.fault = "busy"
        self.tap("#submit")
        browser.wait_for_text("It is not known whether your order has run")
        browser.driver.delete_all_cookies()
        self.network.fault = None
        self.come_back()
        browser.wait_for_text("You are no longer signed in")
        self.assertEqual((self.lines("#unsettled + .sent code"), self.ships()[0]), (["K 1 1"], ("Freighter", 5, 1)))
        browser.follow("Sign in")
        self.assertEqual(browser.path, "/sign-in?next=%2Fplay%2Fdemo")
        self.play()
        browser.wait_for_text("Your order has run", "#receipt")
        self.assertEqual((self.ships()[0], len(set(self.network.orders))), (("Freighter", 4, 1), 1))


class ChangedPositionTest(DraftTest):
    def test_an_order_by_mail_and_one_from_a_stale_page_meet_and_nothing_is_lost_or_doubled(self):
        browser = self.browser
        self.type_order("S 1 4 2\nL max COL\nS 2 5 1\nP Home CAP")
        browser.wait_for_text("finds no fault")
        self.accepted("Alpha", "S 1 4 2", "S 3 5")
        self.tap_and_load("#submit")
        self.assertIn("Your position has changed, and your draft has not run", browser.text("#left-over"))
        self.assertEqual(self.lines("#applying code"), ["S 2 #5 1", "P #1 CAP"])
        self.assertEqual(len(self.lines("#lost .step")), 2)
        self.assertEqual(self.planet(1)["production"], "DRIVE")

        self.tap("#keep")
        self.tap_and_load("#submit")
        self.assertEqual(self.ships(), [("Freighter", 3, 1), ("Drone", 2, 1), ("Fighter", 2, 5), ("Freighter", 2, 4),
                                        ("Drone", 1, 5)])
        self.assertEqual(self.planet(1)["production"], "CAP")

    def test_after_a_turn_a_draft_is_offered_for_the_same_ships_under_their_new_numbers(self):
        browser = self.browser
        self.type_order("S 1 4\nJ 3 Guard\nS Guard 5\nS 2 4")
        browser.wait_for_text("finds no fault")
        self.accepted("Alpha", "K 1")
        self.turns()
        numbers = {name: number for number, name in self.groups("Alpha", "number", "type")}
        self.assertEqual(numbers, {"Drone": 1, "Fighter": 2})
        browser.next_page(self.come_back)
        self.assertIn("Turn 1 has begun", browser.text("#left-over"))
        self.assertEqual(self.lines("#applying code"), ["J 2 Guard", "S Guard #5", "S 1 #4"])
        self.tap("#discard")
        self.assertEqual((self.steps(), self.news(), self.network.orders), ([], "Turn 1", []))
        self.tap("#undo")
        self.assertEqual(len(self.steps()), 3)


class GameMasterTest(DraftTest):
    def submit_unheard(self, order, fault):
        self.type_order(order)
        self.network.fault = fault
        self.tap("#submit")
        self.browser.wait_for_text("It is not known whether your order has run")

    def reopen(self):
        self.browser.driver.get("about:blank")
        self.network.fault = None
        self.play()
        # Settling an earlier submission draws the tabs anew.
        self.browser.until("return !/Submitting|Loading/.test(document.querySelector('#news b').textContent)")
        self.browser.tab("Order")

    def test_an_order_that_a_rollback_has_undone_is_not_shown_as_run(self):
        self.turns()
        self.reopen()
        self.type_order("K 1 1")
        self.tap_and_load("#submit")
        self.assertEqual(self.news(), "✓ Submitted")
        self.host.admin("rollback", "demo", 1)
        self.turns()
        self.reopen()
        self.browser.wait_for_text("has been taken back", "#receipt")
        self.assertEqual((self.news(), self.ships()[0]), ("Turn 1", ("Freighter", 5, 1)))

    def test_no_doubt_is_cast_on_an_order_that_a_rollback_has_left(self):
        self.type_order("K 1 1")
        self.tap_and_load("#submit")
        self.turns()
        self.host.admin("rollback", "demo", 1)
        self.reopen()
        self.assertEqual((self.lines("#receipt"), self.ships()[0]), ([], ("Freighter", 4, 1)))

    def test_a_draft_outlasts_a_new_name_but_is_not_the_next_players(self):
        self.type_order("K 2 1")
        self.host.admin("rename", "demo", "Alpha", "Omega")
        self.browser.go("/play/demo")
        self.browser.tab("Order")
        self.tap("#keep")
        self.submit_unheard("K 1", "busy")
        self.browser.driver.get("about:blank")
        self.host.admin("handover", "demo", "Omega", "next@example.org")
        self.host.admin("password", "demo", "Omega", "alphapass")
        self.network.orders.clear()
        self.reopen()
        self.browser.wait_for_text("Your planets and ships after the turn")
        self.assertEqual((self.network.orders, self.steps()), ([], []))

    def test_an_order_that_has_ended_the_sign_in_is_known_to_have_run(self):
        self.submit_unheard("K 1 1\nO PASS", "deaf")
        self.host.admin("password", "demo", "Alpha", "alphapass")
        self.reopen()
        self.browser.wait_for_text("has run", "#receipt")
        self.assertEqual((self.lines("#left-over, #draft .step"), self.ships()[0]), ([], ("Freighter", 4, 1)))

    def test_a_split_that_the_server_refuses_moves_no_other_ships(self):
        with self.host.config.open("a") as config:
            config.write("groups = 3\n")
        self.server.restart()
        self.type_order("L 1 COL 2\nS max 4")
        self.browser.wait_for_text("would refuse 2 steps")
        self.assertEqual(self.steps(), [("done", "L 1 COL 2"), ("done", "S 4 #4")])

    def test_done_asks_before_it_ends_a_q_or_an_absence(self):
        for command, news, question in (("Q demo Alpha alphapass", "Your race is leaving the game", "takes that back"),
                                        ("@ AWAY 3", "The computer plays for you", "this ends that")):
            self.accepted("Alpha", command)
            self.reopen()
            self.assertEqual(self.news(), news)
            self.tap("#finish")
            self.assertEqual((self.network.orders, question in self.browser.text("#notice")), ([], True))

    def test_a_new_letter_shows_on_the_map(self):
        self.host.admin("tell", "demo", "Alpha", "Hello.")
        self.come_back()
        self.browser.wait_for_text("1", "#pages .badge")
        self.assertEqual(self.lines("#pages a")[0], "Letters: 1 new")


class RivalTest(SubmitTest):
    def setUp(self):
        super().setUp()
        for race in ("Alpha", "Beta"):
            self.world.add_group(race, "Freighter", 3, 4, cargo="COL", load=1)
        self.world.add_group("Alpha", "Battleship", 4, 1)
        self.begin()
        self.serve()
        self.play()

    def test_a_typed_landing_leaves_no_number_to_chance(self):
        self.type_order("U 1 1\nB 2 2\nK 3")
        self.assertEqual([outcome for outcome, _ in self.steps()], ["done", "done", "broken"])

    def test_a_landing_that_a_rival_forestalls_moves_no_other_ships(self):
        browser = self.browser
        browser.tab("Lists")
        browser.press("Groups")
        self.tap("#panel tbody tr")
        for _ in range(2):
            self.tap('[aria-label="One ship fewer"]')
        browser.press("Colonise")
        self.type_order("B 2 2\nK 3")
        browser.wait_for_text("finds no fault")
        self.accepted("Beta", "U 1")
        self.tap_and_load("#submit")
        self.assertEqual(self.lines("#receipt .failed code"), ["U 3"])
        self.assertEqual(self.groups("Alpha", "type", "ships"),
                         [("Freighter", 2), ("Battleship", 2), ("Battleship", 2)])
