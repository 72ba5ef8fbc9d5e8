title: Test site
description: Every kind of figure and every piece of Markdown, for the tests.
