"""Every number that shapes play. The values are in `assets/tuning.yaml`."""


class Tuning:
    # Running
    slowest: float  # yd/s: top speed at a speed rating of 0
    fastest: float  # yd/s: and at 100
    burst: float  # yd/s2: the most that a player gains from a standstill
    sprint_seconds: float  # s: the time constant with which he nears top speed
    grip: float  # yd/s2: the most that he can turn or brake
    jostle: float  # yd/s2: the most that his legs and other bodies together change his velocity
    cut_speed: float  # yd/s: what a receiver slows to for a square cut
    route_pace: float  # share of top speed on a route, with his head turned for the ball
    carrying_pace: float  # share of top speed with the ball
    stumbling_pace: float  # share of top speed while off balance

    # The snap
    stance_scatter: float  # yd: deviation of a stance off the line
    first_step_seconds: float  # s: mean time to the first step
    first_step_spread: float  # s: width of its range
    first_step_veer: float  # rad: deviation of its direction
    snap_speed: float  # yd/s

    # Seeing
    perception_seconds: float  # s: how far behind a runner's seen velocity is
    read_seconds: float  # s: what a defender needs to react to what the offense shows
    coverage_lag_ticks: float  # ticks more when his eyes are elsewhere
    fake_seconds: float  # s: how long a fake hides the ball
    switch_seconds: float  # s: from a coach's switch to the new plan

    # Blocking
    block_reach: float  # yd
    whiff_chance: float  # per yd/s of closing speed
    protection_seconds: float  # s: mean life of a pass block between equals
    run_block_seconds: float  # s: of a run block at the line
    open_field_block_seconds: float  # s: of a block away from the line
    block_rating_weight: float  # share of that life per unit of rating edge
    double_team_seconds: float  # s: added each time that a second blocker leans in
    lost_leverage_rate: float  # how much faster a block fails once the ball is off to the side
    escape_rate: float  # how much faster a pass block fails once the passer has left the pocket
    beaten_seconds: float  # s: until a beaten blocker recovers
    pocket_push: float  # yd/s: at which a rusher walks his blocker back
    run_block_drive: float  # yd/s: at which a run blocker moves his man
    drive_spread: float  # yd/s: deviation of both
    blocked_speed: float  # yd/s: at which a blocked man works sideways

    # Carrying
    vision_seconds: float  # s: how far ahead a carrier looks
    expected_pace: float  # share of top speed that he counts on
    feared_pace: float  # share of top speed that he expects of a free defender
    blocked_threat: float  # weight of a blocked defender beside a free one
    fall_forward_seconds: float  # s: of running that he counts on after contact
    momentum_lean: float  # yd of gain that keeping his course is worth, per yd/s
    hole_lean: float  # yd of gain that heading for the called hole is worth
    juke_cost: float  # share of his speed
    juke_chance: float  # added to the chance of a missed tackle

    # Pursuit and tackling
    expected_burst: float  # yd/s: upfield speed that a chaser adds to what he sees
    escape_burst: float  # yd/s: the same for a passer who has left the pocket
    pursuit_pace: float  # share of top speed that he counts on
    pursuit_reach: float  # yd: how near he means to come
    pursuit_hurry: float  # yd short that he would rather be than a second late
    gamble_yards: float  # yd from a pass at which he still plays the ball
    contain_share: float  # share of the sideways gap that he keeps as leverage
    breakdown_speed: float  # yd/s: what he slows to in front of the runner
    fill_depth: float  # yd: where an underneath defender meets run blocking
    flow_seconds: float  # s: of a back's sideways run that he allows for
    force_yards: float  # yd: within which a defender goes for an escaping passer
    downfield_yards: float  # yd: unless he covers a receiver who is heading past this depth
    tackle_reach: float  # yd
    missed_tackle_chance: float  # between equals, at half stretch
    tackle_rating_weight: float  # share of that chance per unit of rating edge
    arm_tackle_chance: float  # per tick, for a blocked man within reach
    missed_tackle_seconds: float  # s: until he is up again
    broken_tackle_seconds: float  # s: for which the carrier is off balance
    fall_seconds: float  # s: from the hit until his knee is down
    tackle_seconds: float  # s: from the hit to the whistle
    fumble_chance: float  # per tackle
    strip_sack_chance: float  # per tackle of a passer
    recovery_chance: float  # per tick, for the nearest man within reach
    scoop_chance: float  # that he stays on his feet

    # Coverage
    man_gain: float  # 1/s: how hard a man defender closes on his spot
    depth_gain: float  # 1/s: how hard a defender mends his cushion
    bail_share: float  # share of a receiver's seen speed at which he gives ground
    man_floor: float  # yd: the nearest that he comes to the line
    zone_gain: float  # 1/s
    zone_pull: float  # share of the way to a receiver in his zone
    zone_anticipation: float  # s: of a receiver's run that a zone defender allows for
    drop_pace: float  # share of top speed on the way to the landmark
    match_pace: float  # and with a receiver in his zone
    backpedal_speed: float  # yd/s: of a deep defender whom nobody threatens
    deep_cushion: float  # yd: kept over the deepest receiver

    # Passing
    windup_seconds: float  # s: from the decision to the release
    throw_speed: float  # yd/s: the part of flight time that grows with distance
    throw_loft: float  # s/yd2: and with its square
    lead_share: float  # share of the speed that a receiver is trying for that the passer counts on
    open_yards: float  # yd: the margin that counts as open at the line
    depth_boldness: float  # yd less for each yard downfield
    misjudgement: float  # yd: deviation of the passer's view of that margin
    pocket_speed: float  # yd/s
    pocket_half_width: float  # yd
    throw_error: float  # yd
    throw_error_per_yard: float  # yd/yd
    height_error: float  # share of that error in height
    pressure_error: float  # share added with a rusher in his face

    # Catching
    catch_reach: float  # yd
    drop_chance: float  # of a perfect ball
    surprise_drop_chance: float  # of one thrown to a man who is running no route
    gather_seconds: float  # s: for which a receiver slows to secure the ball
    contest_reach: float  # yd: within which a defender can spoil a catch
    breakup_chance: float  # with the defender right at the ball
    pick_chance: float  # that a well-placed defender holds on to a ball that he touches
    lane_tip_chance: float  # for a ready defender right in the lane
    line_tip_chance: float  # for anyone else
    pop_up_chance: float  # that a touched ball stays up

    # Kicking
    punt_seconds: float  # s: from catching the snap to the kick
    place_kick_seconds: float  # s
    punt_yards: float  # yd: from the foot
    punt_hang_seconds: float  # s
    kickoff_yards: float  # yd
    place_kick_yards: float  # yd: carry
    kick_length_error: float  # deviation, as a share
    kick_aim_error: float  # rad
    muff_chance: float  # per kick fielded
    fair_catch_yards: float  # yd: a returner with a free opponent this near does not run
