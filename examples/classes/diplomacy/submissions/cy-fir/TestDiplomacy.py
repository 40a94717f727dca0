from io import StringIO
from unittest import TestCase, main

from Diplomacy import diplomacy_solve


def solve(orders):
    writer = StringIO()
    diplomacy_solve(StringIO(orders), writer)
    return writer.getvalue()


class TestDiplomacy(TestCase):
    def test_1(self):
        self.assertEqual(solve("A Kyoto Hold\n"), "A Kyoto\n")

    def test_2(self):
        self.assertEqual(solve("A Kyoto Move Osaka\n"), "A Osaka\n")

    def test_3(self):
        self.assertEqual(solve("B Osaka Hold\nA Kyoto Hold\n"), "A Kyoto\nB Osaka\n")


if __name__ == "__main__":
    main()
