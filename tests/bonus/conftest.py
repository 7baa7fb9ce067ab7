from tests.bonus.support.engines import either_engine

__all__ = ["either_engine"]
