import pytest

pytest.register_assert_rewrite("programs")
