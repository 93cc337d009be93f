# The parts that any pack's checks may use.
